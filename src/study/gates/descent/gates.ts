import { mean } from 'simple-statistics';
import { descentOf } from '../../../modes/descent/editions.ts';
import { median } from '../../statistics.ts';
import { atLeast, type Claim, type Gate, medianWinBetween, NO_FAULTS, shareVerdict } from '../claim.ts';
import type { Result } from '../result.ts';
import type { DescentResult, Fork, Forked } from './trials.ts';

/** The edition that these bars are set for. */
export const DESCENT_EDITION = 2;

type Judge = Claim['judge'];

const descents = (results: readonly Result[]): DescentResult[] => results as DescentResult[];
const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** At least this many in a hundred journeys are so. */
function inAHundred(
  least: number,
  isSo: (descent: DescentResult) => boolean,
): Pick<Claim, 'judge' | 'faults'> {
  return {
    judge: (results) => shareVerdict(descents(results).filter(isSo).length, results.length, least),
    faults: (result) => !isSo(result as DescentResult),
  };
}

/** A median over the finished journeys. With none it is missed. */
function medianUpTo(
  most: number,
  value: (descent: DescentResult) => number,
  spell: (figure: number) => string,
): Judge {
  return (results) => {
    const middle = median(
      descents(results)
        .filter(({ passed }) => passed)
        .map(value),
    );
    return {
      figure: Number.isNaN(middle) ? 'no win' : spell(middle),
      bar: `≤ ${spell(most)}`,
      met: middle <= most,
    };
  };
}

/** No one tunnel takes more than this share of a learner's losses, and at least this many later ones take some. */
const SPREAD = { mostShare: 0.5, tunnels: 3 };

const lossesSpread: Judge = (results) => {
  const losses = descents(results).filter(({ passed }) => !passed);
  const byTunnel = descentOf({ edition: DESCENT_EDITION }).stages.map(
    (_, depth) => losses.filter(({ cleared }) => cleared === depth).length,
  );
  return {
    figure: byTunnel.join(', '),
    bar: `in ≥ ${SPREAD.tunnels} later tunnels, ≤ ${percent(SPREAD.mostShare)} in any`,
    met:
      byTunnel.slice(1).filter(Boolean).length >= SPREAD.tunnels &&
      Math.max(...byTunnel) <= SPREAD.mostShare * losses.length,
  };
};

const forksIn = (results: readonly Result[]): Fork[] => (results as Forked[]).flatMap(({ forks }) => forks);

/** The share of the slowest try's ticks that the fastest saves. If one try lost and another won, it is 1. */
function savedBy(tries: Fork['byOffer']): number {
  const won = tries.filter((ticks) => ticks !== null);
  if (won.length === 0) return 0;
  return won.length < tries.length ? 1 : 1 - Math.min(...won) / Math.max(...won);
}

const LEAST_SAVED = 0.1;

const picksMatter: Judge = (results) => {
  const [saved, chance] = (['byOffer', 'byChance'] as const).map(
    (way) => median(forksIn(results).map((fork) => savedBy(fork[way]))) || 0,
  );
  return {
    figure: `${percent(saved)} (chance alone: ${percent(chance)})`,
    bar: `≥ ${percent(LEAST_SAVED)}`,
    met: saved >= LEAST_SAVED,
  };
};

/** For each quirk, the share of its offers in which it was the fastest. A tie is shared out. */
function bestShares(forks: readonly Fork[]): [name: string, share: number][] {
  const credits = new Map<string, number[]>();
  for (const { offers, byOffer } of forks) {
    const ticks = byOffer.map((each) => each ?? Infinity);
    const best = offers.filter((_, offer) => ticks[offer] === Math.min(...ticks));
    for (const name of offers) {
      credits.set(name, [...(credits.get(name) ?? []), Number(best.includes(name)) / best.length]);
    }
  }
  return [...credits].map(([name, each]): [string, number] => [name, mean(each)]).sort((a, b) => a[1] - b[1]);
}

const BEST_SHARE = { least: 0.1, most: 0.6 };

const noneAlwaysRight: Judge = (results) => {
  const shares = bestShares(forksIn(results));
  const ends = [...shares.slice(0, 1), ...shares.slice(-1)];
  return {
    figure: ends.map(([name, share]) => `${name} ${percent(share)}`).join(' to ') || 'no offers',
    bar: `${percent(BEST_SHARE.least)} to ${percent(BEST_SHARE.most)}`,
    met: ends.length > 0 && ends.every(([, share]) => share >= BEST_SHARE.least && share <= BEST_SHARE.most),
  };
};

const NEGLECT_TICKS = 1500;
const losesEarly = ({ cleared, lost, ticks }: DescentResult): boolean =>
  lost && cleared === 0 && ticks <= NEGLECT_TICKS;

/** What a Descent claims. docs/descent.md gives each one's method. */
export const DESCENT_GATES: readonly Gate[] = [
  {
    name: 'winnable',
    claims: [
      { text: 'weaver finishes', trial: 'weaverDescends', judge: atLeast(80) },
      {
        text: 'its median finish',
        trial: 'weaverDescends',
        judge: medianWinBetween(1500, 3600),
        ...NO_FAULTS,
      },
    ],
  },
  {
    name: 'no-waiting',
    claims: [
      {
        text: 'ticks in lulls',
        trial: 'weaverDescends',
        judge: medianUpTo(0.15, ({ lulls }) => lulls.share, percent),
        ...NO_FAULTS,
      },
      {
        text: 'the longest lull',
        trial: 'weaverDescends',
        judge: medianUpTo(50, ({ lulls }) => lulls.longest, String),
        ...NO_FAULTS,
      },
    ],
  },
  {
    name: 'learnable',
    slow: true,
    claims: [
      {
        text: 'novice clears the first tunnel',
        trial: 'noviceDescends',
        ...inAHundred(90, ({ cleared }) => cleared > 0),
      },
      { text: 'novice finishes', trial: 'noviceDescends', judge: atLeast(10, 40), ...NO_FAULTS },
      { text: 'its losses, by tunnel', trial: 'noviceDescends', judge: lossesSpread, ...NO_FAULTS },
    ],
  },
  {
    name: 'danger',
    claims: (['idle', 'farmer'] as const).map((bot) => ({
      text: `${bot} loses the first tunnel by tick ${NEGLECT_TICKS}`,
      trial: `${bot}Descends`,
      ...inAHundred(100, losesEarly),
    })),
  },
  {
    name: 'picks',
    slow: true,
    claims: [
      { text: 'the best of three saves', trial: 'everyPick', judge: picksMatter },
      { text: 'each quirk is the best in', trial: 'everyPick', judge: noneAlwaysRight },
    ],
  },
];
