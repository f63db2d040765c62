import type { Ruleset } from '../../components/ruleset.ts';
import { CATALOGUE } from '../bots/catalogue.ts';
import { type Setup, setupFrom } from '../setup/setup.ts';
import type { Claim, Gate, Verdict } from './gates.ts';
import type { Result } from './result.ts';
import type { Job } from './trials.ts';
import { oneForEachTriple } from './triples.ts';

const WORST_SHOWN = 3;

export interface Finding extends Verdict {
  readonly gate: string;
  readonly claim: string;
  /** The worlds that count against the claim, the worst first. */
  readonly worst: readonly (Job & Result)[];
}

export type WorkerPool = (jobs: readonly Job[]) => Promise<Result[]>;

function setupsFor(claim: Claim, seeds: readonly string[], rules: Ruleset): Setup[] {
  if (!claim.recorded) return seeds.map((seed) => setupFrom({ seed, rules }));
  const { pool, wins } = CATALOGUE;
  const recorded = wins.map(({ seed }) => seed);
  return oneForEachTriple(recorded, pool).map((seed) => setupFrom({ seed, rules, pool }));
}

/** Judges every claim of `gates`, yielding each as soon as it is known. Claims that share a trial share its games. */
export async function* measureGates(
  gates: readonly Gate[],
  seeds: readonly string[],
  rules: Ruleset,
  workers: WorkerPool,
): AsyncGenerator<Finding> {
  const known = new Map<string, Result[]>();
  for (const gate of gates) {
    for (const claim of gate.claims) {
      const jobs = setupsFor(claim, seeds, rules).map((setup) => ({ trial: claim.trial, setup }));
      const key = [claim.trial, claim.recorded].join();
      const results = known.get(key) ?? (await workers(jobs));
      known.set(key, results);
      const worst = results
        .map((result, index) => ({ ...jobs[index], ...result }))
        .filter(claim.faults ?? (({ passed }) => !passed))
        .sort((a, b) => a.margin - b.margin)
        .slice(0, WORST_SHOWN);
      yield { gate: gate.name, claim: claim.text, ...claim.judge(results), worst };
    }
  }
}
