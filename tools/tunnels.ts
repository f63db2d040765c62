// npm run tunnels -- COUNT [TUNNEL]: tests deals of each idea, at each depth or one, until the Descent has COUNT of each.
// It keeps those that are stored and still win. Once the edition is released, the file must never change.
import '../src/modes/modes.ts';
import { writeJson } from '../src/cli/shared/files.ts';
import { IDEAS, type IdeaName } from '../src/modes/descent/ideas.ts';
import { PROVEN, THIRD_DESCENT } from '../src/modes/descent/third.ts';
import { seedName } from '../src/players/catalogue/seed-names.ts';
import { vouchFor, winsByIdea } from '../src/study/vouch.ts';

/** An idea that passes less often than this does not suit the depth. */
const TRIES_FOR_ONE = 60;

const [count, only] = process.argv.slice(2).map(Number);
if (!Number.isInteger(count) || count < 1) throw new Error('Say how many of each: npm run tunnels -- 2');

const proven = PROVEN.filter((deal) => winsByIdea(deal, deal.par));
const names = Object.keys(IDEAS) as IdeaName[];
for (const depth of only ? [only - 1] : THIRD_DESCENT.shapes.keys()) {
  for (const idea of names.filter((name) => IDEAS[name].from <= depth)) {
    const seeds = Array.from({ length: TRIES_FOR_ONE * count }, (_, tried) =>
      seedName(10_000 * (1 + depth + 10 * names.indexOf(idea)) + tried),
    );
    const found = proven.filter((each) => each.depth === depth && each.idea === idea).map(({ seed }) => seed);
    for (const seed of seeds.slice(seeds.findLastIndex((each) => found.includes(each)) + 1)) {
      if (found.length >= count) break;
      const par = vouchFor({ depth, idea, seed });
      if (!par) continue;
      found.push(seed);
      proven.push({ depth, idea, seed, par });
      writeJson('src/modes/descent/third.json', proven);
    }
    console.log(`Tunnel ${depth + 1}, ${idea}: ${found.length}`);
  }
}
