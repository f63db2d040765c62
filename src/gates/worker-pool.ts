import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Result } from './result.ts';
import type { Job } from './trials.ts';

/** Does the jobs on every core, with the built worker at `entry`. Results keep the order of the jobs. */
export async function performAll(
  entry: URL,
  jobs: readonly Job[],
  onProgress: (done: number, total: number) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  const queue = jobs.entries();
  let done = 0;

  async function work(): Promise<void> {
    const worker = new Worker(entry);
    for (const [index, job] of queue) {
      worker.postMessage(job);
      [results[index]] = await once(worker, 'message');
      onProgress(++done, jobs.length);
    }
    await worker.terminate();
  }

  await Promise.all(Array.from({ length: Math.min(availableParallelism(), jobs.length) }, work));
  return results;
}
