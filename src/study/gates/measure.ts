import { type SetupOptions, setupFrom } from '../../engine/setup/setup.ts';
import type { Gate, Verdict } from './claim.ts';
import type { Result } from './result.ts';
import type { Job, TrialName } from './trials.ts';

const WORST_SHOWN = 3;

export interface Finding extends Verdict {
  readonly gate: string;
  readonly claim: string;
  /** The worlds that count against the claim, the worst first. */
  readonly worst: readonly (Job & Result)[];
}

export type WorkerPool = (jobs: readonly Job[]) => Promise<Result[]>;

/** What all the worlds of a measurement have in common. */
export type Base = Omit<SetupOptions, 'seed'>;

/** Judges every claim of `gates`, yielding each as soon as it is known. Claims that share a trial share its games. */
export async function* measureGates(
  gates: readonly Gate[],
  seeds: readonly string[],
  base: Base,
  workers: WorkerPool,
  bot?: string,
): AsyncGenerator<Finding> {
  const known = new Map<TrialName, Result[]>();
  const setups = seeds.map((seed) => setupFrom({ ...base, seed }));

  async function tryOut(trial: TrialName, worlds = seeds.length): Promise<Result[]> {
    const had = known.get(trial) ?? [];
    const jobs = setups.slice(had.length, worlds).map((setup) => ({ trial, setup, bot }));
    const results = jobs.length > 0 ? [...had, ...(await workers(jobs))] : had;
    known.set(trial, results);
    return results.slice(0, worlds);
  }

  for (const gate of gates) {
    for (const claim of gate.claims) {
      const results = await tryOut(claim.trial, claim.worlds);
      const rivals: Result[][] = [];
      for (const rival of claim.rivals ?? []) rivals.push(await tryOut(rival, claim.worlds));
      const worst = results
        .map((result, index) => ({ trial: claim.trial, setup: setups[index], bot, ...result }))
        .filter(claim.faults ?? (({ passed }) => !passed))
        .sort((a, b) => a.margin - b.margin)
        .slice(0, WORST_SHOWN);
      yield { gate: gate.name, claim: claim.text, ...claim.judge(results, ...rivals), worst };
    }
  }
}
