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
  const known = new Map<string, { jobs: Job[]; results: Result[] }>();

  async function tryOut(trial: TrialName): Promise<{ jobs: Job[]; results: Result[] }> {
    const jobs = seeds.map((seed) => ({ trial, setup: setupFrom({ ...base, seed }), bot }));
    const tried = known.get(trial) ?? { jobs, results: await workers(jobs) };
    known.set(trial, tried);
    return tried;
  }

  for (const gate of gates) {
    for (const claim of gate.claims) {
      const { jobs, results } = await tryOut(claim.trial);
      const rivals = claim.rival ? (await tryOut(claim.rival)).results : [];
      const worst = results
        .map((result, index) => ({ ...jobs[index], ...result }))
        .filter(claim.faults ?? (({ passed }) => !passed))
        .sort((a, b) => a.margin - b.margin)
        .slice(0, WORST_SHOWN);
      yield { gate: gate.name, claim: claim.text, ...claim.judge(results, rivals), worst };
    }
  }
}
