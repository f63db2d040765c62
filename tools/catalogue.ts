// npm run catalogue -- COUNT: tests seeds in order, and stores the first COUNT that earn a place in the third edition's catalogue.
import '../src/modes/modes.ts';
import { writeJson } from '../src/cli/shared/files.ts';
import { progress } from '../src/cli/shared/print.ts';
import { setupFrom } from '../src/engine/setup/setup.ts';
import type { StoredScore } from '../src/players/catalogue/edition.ts';
import { seedName } from '../src/players/catalogue/seed-names.ts';
import { parOf } from '../src/study/par.ts';

const count = Number(process.argv[2]);
if (!Number.isInteger(count) || count < 1) throw new Error('Say how many worlds: npm run catalogue -- 366');

const pars = new Map<string, StoredScore>();
let tried = 0;
while (pars.size < count) {
  const seed = seedName(tried++);
  const par = parOf(setupFrom({ seed, edition: 3 }));
  if (!par) continue;
  pars.set(seed, [par.ticks, par.thread, par.watchers]);
  // Written as it grows, since a year of worlds takes half an hour.
  writeJson('src/players/catalogue/third.json', Object.fromEntries(pars));
  progress('worlds', pars.size, count);
}
console.log(`${count} of ${tried} seeds passed.`);
