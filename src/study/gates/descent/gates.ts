import { mean, sum } from 'simple-statistics';
import { atLeast, type Claim, type Gate, NO_FAULTS } from '../claim.ts';
import type { Result } from '../result.ts';
import type { Minted } from './mint.ts';
import type { Fork, Forked } from './trials.ts';

type Judge = Claim['judge'];

const forksIn = (results: readonly Result[]): Fork[] => (results as Forked[]).flatMap(({ forks }) => forks);

/** That the best of some choices saves twice as much light, against their mean, as the best of as many dice does. */
function savesLight(choices: 'byOffer' | 'byWay'): Judge {
  const savedBy = (costs: readonly number[]): number => mean([...costs]) - Math.min(...costs);
  return (results) => {
    const forks = forksIn(results);
    const saved = sum(forks.map((fork) => savedBy(fork[choices]))) / forks.length;
    const chance =
      sum(forks.map((fork) => savedBy(fork.byChance.slice(0, fork[choices].length)))) / forks.length;
    return {
      figure: `${saved.toFixed(1)} ticks (dice alone: ${chance.toFixed(1)})`,
      bar: `≥ ${(2 * chance).toFixed(1)}`,
      met: saved > 0 && saved >= 2 * chance,
    };
  };
}

/** A tie is shared out. */
const noneAlwaysBest: Judge = (results) => {
  const credits: Record<string, number[]> = {};
  for (const { offers, byOffer } of forksIn(results)) {
    const best = offers.filter((_, offer) => byOffer[offer] === Math.min(...byOffer));
    for (const name of offers)
      credits[name] = [...(credits[name] ?? []), Number(best.includes(name)) / best.length];
  }
  const shares = Object.entries(credits).sort(([, a], [, b]) => mean(b) - mean(a));
  const figure = shares
    .map(([name, each]) => `${name} ${Number(sum(each).toFixed(1))}/${each.length}`)
    .join(', ');
  return { figure, bar: '≤ half', met: shares.length > 0 && mean(shares[0][1]) <= 0.5 };
};

const mintsNothing: Judge = (results) => {
  const total = (pair: string): number => sum((results as Minted[]).map(({ earned }) => earned[pair]));
  const [richest] = Object.keys((results[0] as Minted).earned).sort((a, b) => total(b) - total(a));
  const ratio = total(richest) / total('');
  return { figure: `${ratio.toFixed(2)}× (${richest || 'no pick'})`, bar: '≤ 2×', met: ratio <= 2 };
};

const CHOICES = { trial: 'everyChoice', worlds: 20, ...NO_FAULTS } as const;

/** What a Descent claims. docs/descent.md gives each one's method. */
export const DESCENT_GATES: readonly Gate[] = [
  {
    name: 'thought',
    slow: true,
    claims: [
      { text: 'seeker finishes in standard light', trial: 'seekerDescends', worlds: 20, judge: atLeast(90) },
    ],
  },
  {
    name: 'recipe',
    claims: [
      {
        text: 'weaver finishes in standard light',
        trial: 'weaverDescends',
        judge: atLeast(0, 20),
        ...NO_FAULTS,
      },
      { text: 'and in gentle light', trial: 'weaverDescendsGently', judge: atLeast(40), ...NO_FAULTS },
    ],
  },
  {
    name: 'learner',
    claims: [
      { text: 'novice clears the first tunnel in gentle light', trial: 'noviceBegins', judge: atLeast(90) },
    ],
  },
  {
    name: 'choices',
    slow: true,
    claims: [
      { text: 'the best pick saves', judge: savesLight('byOffer'), ...CHOICES },
      { text: 'the better tunnel saves', judge: savesLight('byWay'), ...CHOICES },
      { text: 'each pick is the best in', judge: noneAlwaysBest, ...CHOICES },
    ],
  },
  {
    name: 'mint',
    slow: true,
    claims: [
      {
        text: 'the richest pair of picks earns',
        trial: 'mint',
        worlds: 5,
        judge: mintsNothing,
        ...NO_FAULTS,
      },
    ],
  },
];
