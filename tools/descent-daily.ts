// npm run daily -- FROM COUNT: has `weaver` finish COUNT new Descents, and stores them as the era that starts on FROM.
// npm run daily: plays the latest edition's stored Descents again, and fails if one is no longer finished.
import { SECOND_DESCENT } from '../src/modes/descent/second.ts';
import '../src/modes/modes.ts';
import { pathToFileURL } from 'node:url';
import { writeJson } from '../src/cli/shared/files.ts';
import { wholeNumber } from '../src/cli/shared/flags.ts';
import { progress } from '../src/cli/shared/print.ts';
import { performAll } from '../src/cli/workers/pool.ts';
import { setupFrom } from '../src/engine/setup/setup.ts';
import { dayOf } from '../src/modes/descent/daily.ts';
import { seedName } from '../src/players/catalogue/seed-names.ts';

/** The seeds that `weaver` finishes, each with its ticks. */
async function finishes(seeds: readonly string[]): Promise<[seed: string, ticks: number][]> {
  const jobs = seeds.map((seed) => ({ trial: 'weaverDescends', setup: setupFrom({ seed, descent: true }) }));
  const results = await performAll(pathToFileURL('dist/gates-worker.js'), jobs, (done, total) =>
    progress('Descents', done, total),
  );
  return results.flatMap(({ score }, index) => (score ? [[seeds[index], score.ticks]] : []));
}

async function addEra(from: string, count: number): Promise<void> {
  if (from < dayOf(new Date())) throw new Error(`${from} has passed, and keeps the Descent that it had`);
  const wins: [string, number][] = [];
  // Each era has names of its own, far from those of the single worlds.
  const first = Date.parse(from);
  let tried = 0;
  while (wins.length < count) {
    const seeds = Array.from({ length: count - wins.length }, () => seedName(first + tried++));
    wins.push(...(await finishes(seeds)));
    if (tried > 2 * count + 10) throw new Error(`weaver finished only ${wins.length} of ${tried}`);
  }
  const earlier = SECOND_DESCENT.calendar.filter((era) => era.from < from);
  writeJson('src/modes/descent/second-daily.json', [...earlier, { from, wins: Object.fromEntries(wins) }]);
  console.log(`Stored ${count} Descents of ${tried} tried, from ${from}.`);
}

async function proveAgain(): Promise<void> {
  const seeds = SECOND_DESCENT.calendar.flatMap(({ wins }) => Object.keys(wins));
  const won = new Map(await finishes(seeds));
  console.log(`weaver finishes ${won.size} of ${seeds.length}.`, ...seeds.filter((seed) => !won.has(seed)));
  process.exitCode = Number(won.size < seeds.length);
}

const [from, count = '366'] = process.argv.slice(2);
await (from ? addEra(dayOf(new Date(from)), wholeNumber(count, 'the count', 1, 10_000)) : proveAgain());
