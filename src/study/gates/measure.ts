import { type Setup, type SetupOptions, setupFrom } from '../../engine/setup/setup.ts';
import { CATALOGUE } from '../../players/catalogue/catalogue.ts';
import type { Claim, Gate, Verdict } from './claim.ts';
import type { Result } from './result.ts';
import type { Job, TrialName } from './trials.ts';
import { oneForEachTriple } from './triples.ts';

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

function setupsFor(claim: Claim, seeds: readonly string[], base: Base): Setup[] {
  if (!claim.recorded) return seeds.map((seed) => setupFrom({ ...base, seed }));
  const { pool, wins } = CATALOGUE;
  const recorded = wins.map(({ seed }) => seed);
  return oneForEachTriple(recorded, pool).map((seed) => setupFrom({ seed, rules: base.rules, pool }));
}

/** Judges every claim of `gates`, yielding each as soon as it is known. Claims that share a trial share its games. */
export async function* measureGates(
  gates: readonly Gate[],
  seeds: readonly string[],
  base: Base,
  workers: WorkerPool,
  bot?: string,
): AsyncGenerator<Finding> {
  const known = new Map<string, { jobs: Job[]; results: Result[] }>();

  async function tryOut(claim: Claim, trial: TrialName): Promise<{ jobs: Job[]; results: Result[] }> {
    const key = [trial, claim.recorded].join();
    const jobs = setupsFor(claim, seeds, base).map((setup) => ({ trial, setup, bot }));
    const tried = known.get(key) ?? { jobs, results: await workers(jobs) };
    known.set(key, tried);
    return tried;
  }

  for (const gate of gates) {
    for (const claim of gate.claims) {
      const { jobs, results } = await tryOut(claim, claim.trial);
      const rivals = claim.rival ? (await tryOut(claim, claim.rival)).results : [];
      const worst = results
        .map((result, index) => ({ ...jobs[index], ...result }))
        .filter(claim.faults ?? (({ passed }) => !passed))
        .sort((a, b) => a.margin - b.margin)
        .slice(0, WORST_SHOWN);
      yield { gate: gate.name, claim: claim.text, ...claim.judge(results, rivals), worst };
    }
  }
}
