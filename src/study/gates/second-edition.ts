import { median } from '../statistics.ts';
import {
  atLeast,
  type Claim,
  earliestWinFrom,
  type Gate,
  medianWinBetween,
  NO_FAULTS,
  shareVerdict,
  spellTick,
} from './claim.ts';
import type { Pace } from './pace.ts';
import type { Result } from './result.ts';

function paces(results: readonly Result[]): Pace[] {
  return results.flatMap(({ pace }) => pace ?? []);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A game that is not won counts as infinitely long. */
function timeTaken({ score }: Result): number {
  return score?.ticks ?? Infinity;
}

function medianOfWins(measure: (pace: Pace) => number, most: number, unit: string): Claim['judge'] {
  return (results) => {
    const middle = median(paces(results.filter(({ passed }) => passed)).map(measure));
    const figure = Number.isNaN(middle) ? 'no win' : `${Math.round(middle)}${unit}`;
    return { figure, bar: `≤ ${most}${unit}`, met: middle <= most };
  };
}

function shovesAtMost(most: number): Claim['judge'] {
  return (results) => {
    const games = paces(results);
    const rate = (100 * sum(games.map(({ shoves }) => shoves))) / sum(games.map(({ ticks }) => ticks));
    return { figure: rate.toFixed(1), bar: `≤ ${most}`, met: rate <= most };
  };
}

/** Thread a tick over all the games, while the best chain had from `fewest` to `most` voices. */
function income(results: readonly Result[], fewest: number, most = Infinity): number {
  const earnings = paces(results).flatMap((pace) => pace.earnings.slice(fewest, most + 1));
  return sum(earnings.map(({ thread }) => thread)) / sum(earnings.map(({ ticks }) => ticks));
}

const incomeDoubles: Claim['judge'] = (results) => {
  const [one, many] = [income(results, 1, 1), income(results, 4)];
  const figure = Number.isNaN(many / one) ? 'never had both' : `${many.toFixed(2)} to ${one.toFixed(2)}`;
  return { figure, bar: '≥ 2 to 1', met: many / one >= 2 };
};

const ringsPay: Claim['judge'] = (results) =>
  shareVerdict(paces(results).filter(({ ringPaid }) => ringPaid).length, results.length, 50);

const oftenFaster: Claim['judge'] = (results, rivals) => {
  const faster = results.filter((result, world) => timeTaken(result) < timeTaken(rivals[world]));
  return shareVerdict(faster.length, results.length, 25);
};

function medianUnder(limit: number): Claim['judge'] {
  return (results) => {
    const tick = median(results.map(timeTaken));
    return { figure: spellTick(tick), bar: `< ${limit}`, met: tick < limit };
  };
}

/** What the second edition claims about its strategies and its pace. */
export const SECOND_EDITION_GATES: readonly Gate[] = [
  {
    name: 'joint',
    claims: [{ text: 'a joint out-earns a flat arc', trial: 'joint', judge: atLeast(80) }],
  },
  {
    name: 'battery',
    claims: [
      { text: 'a battery beats farming on', trial: 'battery', judge: atLeast(80) },
      {
        text: 'but not if torrent is harmless',
        trial: 'needlessBattery',
        judge: atLeast(0, 49),
        ...NO_FAULTS,
      },
    ],
  },
  {
    name: 'winnable',
    slow: true,
    claims: [
      { text: 'weaver wins', trial: 'roofing', judge: atLeast(95) },
      { text: 'weaver’s median win', trial: 'roofing', judge: medianWinBetween(250, 600), ...NO_FAULTS },
    ],
  },
  {
    name: 'no-waiting',
    slow: true,
    claims: [
      {
        text: 'ticks in lulls',
        trial: 'roofing',
        judge: medianOfWins(({ lulls }) => 100 * lulls.share, 15, '%'),
        ...NO_FAULTS,
      },
      {
        text: 'the longest lull',
        trial: 'roofing',
        judge: medianOfWins(({ lulls }) => lulls.longest, 50, ' ticks'),
        ...NO_FAULTS,
      },
    ],
  },
  {
    name: 'no-chores',
    slow: true,
    claims: [{ text: 'shoves in 100 ticks', trial: 'roofing', judge: shovesAtMost(12), ...NO_FAULTS }],
  },
  {
    name: 'growth',
    slow: true,
    claims: [
      { text: 'income with 4 voices, and with 1', trial: 'roofing', judge: incomeDoubles, ...NO_FAULTS },
    ],
  },
  {
    name: 'monument',
    slow: true,
    claims: [
      { text: 'a ring pays', trial: 'roofing', judge: ringsPay, faults: ({ pace }) => !pace?.ringPaid },
    ],
  },
  {
    name: 'no-one-answer',
    slow: true,
    claims: [
      { text: 'climber wins', trial: 'climbing', judge: atLeast(80) },
      {
        text: 'climber is the faster',
        trial: 'climbing',
        rival: 'roofing',
        judge: oftenFaster,
        ...NO_FAULTS,
      },
      { text: 'weaver is the faster', trial: 'roofing', rival: 'climbing', judge: oftenFaster, ...NO_FAULTS },
    ],
  },
  {
    name: 'learnable',
    slow: true,
    claims: [{ text: 'novice wins, and not always', trial: 'learning', judge: atLeast(40, 80) }],
  },
  {
    name: 'no-shortcut',
    slow: true,
    claims: [
      { text: 'seeker wins', trial: 'seeking', judge: atLeast(90) },
      { text: 'seeker’s earliest win', trial: 'seeking', ...earliestWinFrom(100) },
      {
        text: 'its median in Classic’s short game',
        trial: 'seekingClassic',
        judge: medianUnder(300),
        ...NO_FAULTS,
      },
    ],
  },
];
