import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import type { Result } from '../../study/gates/result.ts';
import { loadBot, loadMods, type Modules } from '../modules.ts';

/** Does the jobs on every core, with the built worker at `entry`. Results keep the order of the jobs. */
export async function performAll<Outcome = Result>(
  entry: URL,
  jobs: readonly unknown[],
  onProgress: (done: number, total: number) => void,
  { mod, bot }: Modules = {},
): Promise<Outcome[]> {
  const results: Outcome[] = [];
  const queue = jobs.entries();
  const length = Math.min(availableParallelism(), jobs.length);
  const workers = Array.from({ length }, () => new Worker(entry, { workerData: { mod, bot } }));
  let done = 0;

  async function work(worker: Worker): Promise<void> {
    for (const [index, job] of queue) {
      worker.postMessage(job);
      [results[index]] = await once(worker, 'message');
      onProgress(++done, jobs.length);
    }
  }

  try {
    await Promise.all(workers.map(work));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}

/** The other end, for a worker's entry. */
export async function serveJobs<Job>(perform: (job: Job) => unknown): Promise<void> {
  const { mod, bot }: Modules = workerData;
  await loadMods(mod);
  if (bot !== undefined) await loadBot(bot);
  parentPort?.on('message', (job: Job) => parentPort?.postMessage(perform(job)));
}
