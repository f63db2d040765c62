// npm run catalogue [-- BOT]: has the bots play the second edition's catalogue, and stores the best win in each world.
// Naming one of them plays only that one, and keeps any better win of the others.
import '../src/modes/modes.ts';
import { pathToFileURL } from 'node:url';
import { writeJson } from '../src/cli/shared/files.ts';
import { progress } from '../src/cli/shared/print.ts';
import { performAll } from '../src/cli/workers/pool.ts';
import { LATEST } from '../src/engine/editions/editions.ts';
import { compareScores } from '../src/engine/run/score.ts';
import { setupFrom } from '../src/engine/setup/setup.ts';
import { spellShape } from '../src/engine/setup/shape.ts';
import { knownWin } from '../src/players/catalogue/catalogue.ts';
import { CALENDAR } from '../src/players/catalogue/daily.ts';
import type { StoredPars } from '../src/players/catalogue/second.ts';

const TRIALS = { weaver: 'roofing', climber: 'climbing', seeker: 'seeking' };
const WORKER = pathToFileURL('dist/gates-worker.js');
/** Worlds of each shape but the standard one, which has a world for every day. */
const SOME = 20;

const worlds = [
  ...CALENDAR.map((seed) => ({ seed })),
  ...[
    { bands: 4, columns: 24 },
    { bands: 5, columns: 32 },
    { bands: 9, columns: 48 },
    { bands: 11, columns: 48 },
  ].flatMap((shape) => CALENDAR.slice(0, SOME).map((seed) => ({ seed, shape }))),
].map((options) => setupFrom({ ...options, edition: LATEST }));

const [only] = process.argv.slice(2);
const playing = Object.entries(TRIALS).filter(([bot]) => only === undefined || bot === only);
if (playing.length === 0) throw new Error(`the bot must be one of ${Object.keys(TRIALS).join(', ')}`);

const wins = worlds.map((setup) =>
  [knownWin(setup) ?? []].flat().filter((win) => !playing.some(([bot]) => bot === win.bot)),
);
for (const [bot, trial] of playing) {
  const jobs = worlds.map((setup) => ({ trial, setup }));
  const results = await performAll(WORKER, jobs, (done, total) => progress(bot, done, total));
  for (const [index, { score }] of results.entries()) {
    if (score) wins[index].push({ seed: worlds[index].seed, score, bot });
  }
}

const pars: StoredPars = {};
for (const [index, { seed, shape }] of worlds.entries()) {
  const [best] = wins[index].sort((a, b) => compareScores(a.score, b.score));
  if (!best) {
    console.error(`No bot has won ${seed} at ${spellShape(shape)}, so it is left out.`);
    // Every day needs its world, but the other shapes need only some.
    if (index < CALENDAR.length) process.exitCode = 1;
    continue;
  }
  const { ticks, thread, watchers } = best.score;
  pars[spellShape(shape)] = {
    ...pars[spellShape(shape)],
    [seed]: { bot: best.bot, score: [ticks, thread, watchers] },
  };
}
writeJson('src/players/catalogue/second.json', pars);
