// npm run catalogue [-- COUNT]: has `weaver` play new worlds until it has won enough, and stores the wins.
import { pathToFileURL } from 'node:url';
import type { StoredCatalogue } from '../src/bots/catalogue.ts';
import { seedName } from '../src/bots/seed-names.ts';
import { writeJson } from '../src/cli/files.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { progress } from '../src/cli/print.ts';
import { oneForEachTriple, TRIPLES } from '../src/gates/triples.ts';
import { performAll } from '../src/gates/worker-pool.ts';
import { installedQuirks } from '../src/quirks/installed.ts';
import { setupFrom } from '../src/setup/setup.ts';

/** A year of daily worlds. */
const wanted = wholeNumber(process.argv[2] ?? '366', 'the count', 1, 10_000);
const WORKER = pathToFileURL('dist/gates-worker.js');
const BATCH = 16;

const pool = installedQuirks()
  .map(({ name }) => name)
  .sort();
const wins: Record<string, StoredCatalogue['wins'][string]> = {};

function isComplete(): boolean {
  const seeds = Object.keys(wins);
  return seeds.length >= wanted && oneForEachTriple(seeds, pool).length === TRIPLES.length;
}

let tried = 0;
while (!isComplete()) {
  const count = Math.max(BATCH, wanted - Object.keys(wins).length);
  const seeds = Array.from({ length: count }, () => seedName(tried++));
  const jobs = seeds.flatMap((seed) =>
    [true, false].map((voices) => ({
      trial: 'weaving' as const,
      setup: setupFrom({ seed, pool, rules: { voices } }),
    })),
  );
  const results = await performAll(WORKER, jobs, (done, total) => progress('games', done, total));
  const before = Object.keys(wins).length;
  for (const [index, seed] of seeds.entries()) {
    const scores = results.slice(2 * index, 2 * index + 2).flatMap(({ score }) => score ?? []);
    if (scores.length === 2)
      wins[seed] = scores.map(({ ticks, thread, watchers }) => [ticks, thread, watchers]);
  }
  if (Object.keys(wins).length === before) throw new Error(`weaver won none of ${count} worlds`);
}

writeJson('src/bots/catalogue.json', { pool, wins });
console.log(
  `Stored ${Object.keys(wins).length} worlds of ${tried} tried, each won in the full game and the short.`,
);
