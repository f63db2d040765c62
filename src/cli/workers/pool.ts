import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { BadInput } from '../../../components/bad-input.ts';
import type { WorkerPool } from '../../study/gates/measure.ts';
import { builtFile } from '../shared/files.ts';
import type { Modules } from '../shared/modules.ts';
import { progress } from '../shared/print.ts';
import type { Reply, Task, Work } from './worker.ts';

/** Runs the jobs on every core. Results keep the order of the jobs. */
export async function performAll<Kind extends keyof Work, Outcome = ReturnType<Work[Kind]>>(
  kind: Kind,
  jobs: readonly Parameters<Work[Kind]>[0][],
  onProgress: (done: number, total: number) => void,
  { mod, bot }: Modules,
): Promise<Outcome[]> {
  const threads = Math.max(1, Math.min(availableParallelism(), jobs.length));
  const pool = new Tinypool({
    filename: builtFile('worker.js').href,
    minThreads: threads,
    maxThreads: threads,
  });
  let done = 0;

  async function run(job: unknown): Promise<Outcome> {
    const reply: Reply<Outcome> = await pool.run({ kind, job, mod, bot } satisfies Task);
    if ('badInput' in reply) throw new BadInput(reply.badInput);
    onProgress(++done, jobs.length);
    return reply.result;
  }

  return Promise.all(jobs.map(run)).finally(() => pool.destroy());
}

/** Plays the gates' trials, and shows how far each has got. */
export function gateWorkers(modules: Modules): WorkerPool {
  return (jobs) => performAll('gate', jobs, (done, total) => progress(jobs[0].trial, done, total), modules);
}
