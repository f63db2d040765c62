import { STANDARD_RULES } from '../../../components/ruleset.ts';
import { dealQuirks, FOUNDING_POOL } from '../../engine/setup/pool.ts';

/** Every set of three founding quirks, spelt as `tripleOf` spells it. */
export const TRIPLES: readonly string[] = FOUNDING_POOL.flatMap((first, i) =>
  FOUNDING_POOL.slice(i + 1).flatMap((second, j) =>
    FOUNDING_POOL.slice(i + j + 2).map((third) => [first, second, third].join()),
  ),
);

function tripleOf(seed: string, pool: readonly string[]): string {
  return Object.values(dealQuirks(seed, pool, STANDARD_RULES.quirkCount))
    .sort()
    .join();
}

/** The first of `seeds` to deal each triple. One that none deals is left out. */
export function oneForEachTriple(seeds: readonly string[], pool: readonly string[]): string[] {
  const dealt = seeds.map((seed) => tripleOf(seed, pool));
  return TRIPLES.flatMap((triple) => seeds[dealt.indexOf(triple)] ?? []);
}
