import { TO_WIN } from '../par.ts';
import { median } from '../statistics.ts';
import { atLeast, type Claim, type Gate, medianWinBetween, NO_FAULTS } from './claim.ts';
import type { Result } from './result.ts';
import { STORM_SOURCES } from './storms.ts';
import type { TrialName } from './trials.ts';

type Judge = Claim['judge'];

/** A game that is not won counts as the longest allowed. */
export function timeTaken({ score }: Result): number {
  return score?.ticks ?? TO_WIN;
}

/** That the median game of `trial` is at least `least` times as long as `seeker`'s, in the same worlds. */
function slowerThanSeeker(text: string, trial: TrialName, least: number): Claim {
  const judge: Judge = (results, sought) => {
    const [own, best] = [results, sought].map((games) => median(games.map(timeTaken)));
    const figure = `${(own / best).toFixed(2)}× (${own} to ${best})`;
    return { figure, bar: `≥ ${least}×`, met: own / best >= least };
  };
  return { text, trial, rivals: ['seeking'], judge, ...NO_FAULTS };
}

const MOST_WOVEN = 30;

const weavesLittle: Judge = (results) => {
  const cells = median(results.flatMap(({ passed, woven }) => (passed ? (woven ?? []) : [])));
  return {
    figure: Number.isNaN(cells) ? 'no win' : `${cells}`,
    bar: `≤ ${MOST_WOVEN}`,
    met: cells <= MOST_WOVEN,
  };
};

/** A world is moved if its game changes by this share. So many of the worlds must be, and so many times as many as by dice. */
const MOVED = { by: 0.2, share: 0.25, overDice: 2 };

const movesResult: Judge = (results, sought, rerolled) => {
  const [moved, byDice] = [results, rerolled].map(
    (games) =>
      games.filter((game, world) => {
        const usual = timeTaken(sought[world]);
        return Math.abs(timeTaken(game) - usual) >= MOVED.by * usual;
      }).length,
  );
  const least = Math.max(Math.ceil(MOVED.share * results.length), MOVED.overDice * byDice);
  return {
    figure: `${moved} of ${results.length} (dice alone: ${byDice})`,
    bar: `≥ ${least}`,
    met: moved >= least,
  };
};

const PARTS: readonly [part: string, trial: TrialName][] = [
  ['the comb', 'seekingWithoutComb'],
  ['the Lens', 'seekingWithoutLens'],
  ['snaps', 'seekingWithoutSnaps'],
  ['eyes', 'seekingWithoutEyes'],
  ['torrent’s bite', 'seekingWithoutBite'],
];

const MOST_OF_ONE_ENDING = 0.75;

const endingsVary: Judge = (results) => {
  const counts = STORM_SOURCES.map((source) => results.filter(({ storm }) => storm === source).length);
  const wins = results.filter(({ passed }) => passed).length;
  const most = Math.floor(MOST_OF_ONE_ENDING * wins);
  return {
    figure: STORM_SOURCES.map((source, index) => `${source} ${counts[index]}`).join(', '),
    bar: `≤ ${most} each`,
    met: wins > 0 && Math.max(...counts) <= most,
  };
};

/** The claims that thought pays, and that no part of the game is scenery. */
export const DEPTH_GATES: readonly Gate[] = [
  {
    name: 'winnable',
    slow: true,
    claims: [
      { text: 'seeker wins', trial: 'seeking', judge: atLeast(95) },
      { text: 'its median win', trial: 'seeking', judge: medianWinBetween(100, 220), ...NO_FAULTS },
    ],
  },
  {
    name: 'ladder',
    slow: true,
    claims: [
      { text: 'weaver wins', trial: 'weaving', judge: atLeast(70) },
      slowerThanSeeker('weaver against seeker', 'weaving', 1.5),
      slowerThanSeeker('climber against seeker', 'climbing', 1.15),
    ],
  },
  {
    name: 'not-luck',
    slow: true,
    claims: [slowerThanSeeker('the best of eight weavers against seeker', 'bestWeaving', 1.25)],
  },
  {
    name: 'turned-not-painted',
    slow: true,
    claims: [
      { text: 'cells that seeker weaves', trial: 'seeking', judge: weavesLittle, ...NO_FAULTS },
      { ...slowerThanSeeker('seeker without turns', 'seekingWithoutTurns', 1.7), worlds: 40 },
    ],
  },
  {
    name: 'every-part-matters',
    slow: true,
    claims: PARTS.map(([part, trial]) => ({
      text: `taking away ${part} moves seeker’s result`,
      trial,
      rivals: ['seeking', 'seekingAgain'],
      worlds: 40,
      judge: movesResult,
      ...NO_FAULTS,
    })),
  },
  {
    name: 'no-one-ending',
    slow: true,
    claims: [{ text: 'the storms that seeker wins by', trial: 'seeking', judge: endingsVary, ...NO_FAULTS }],
  },
];
