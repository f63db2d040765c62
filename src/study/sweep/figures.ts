import { mean } from 'simple-statistics';
import type { DialName, DialValue } from '../../engine/input/dial-text.ts';
import { median, rateInterval, standardError } from '../statistics.ts';
import type { Played } from './game.ts';
import type { Axis, Setting } from './grid.ts';

/** What one setting came to, as `sweep --json` prints it. Lengths and lulls are medians. */
export interface Figures {
  readonly set: Setting;
  readonly games: number;
  readonly wins: number;
  readonly dissolved: number;
  readonly winRate: number;
  /** The ends of the win rate's 95% interval. */
  readonly low: number;
  readonly high: number;
  /** Of the wins; null if there were none. */
  readonly winTicks: number | null;
  readonly ticks: number;
  readonly lullShare: number;
  readonly longestLull: number;
}

const won = ({ outcome }: Played): boolean => outcome === 'octave';

export function figuresOf(set: Setting, games: readonly Played[]): Figures {
  const wins = games.filter(won);
  const [low, high] = rateInterval(wins.length, games.length);
  const middle = (name: Exclude<keyof Played, 'outcome'>): number => median(games.map((game) => game[name]));
  return {
    set,
    games: games.length,
    wins: wins.length,
    dissolved: games.filter(({ outcome }) => outcome === 'dissolved').length,
    winRate: wins.length / games.length,
    low,
    high,
    winTicks: wins.length > 0 ? median(wins.map(({ ticks }) => ticks)) : null,
    ticks: middle('ticks'),
    lullShare: middle('lullShare'),
    longestLull: middle('longestLull'),
  };
}

/** What turning one dial up does, as `sweep --rank --json` prints it. */
export interface Effect {
  readonly dial: DialName;
  readonly from: DialValue;
  readonly to: DialValue;
  readonly games: number;
  readonly winsFrom: number;
  readonly winsTo: number;
  /** The mean change, seed by seed, in the ticks to win. A game that is not won counts as the limit. */
  readonly effect: number;
  /** The standard error of that mean. */
  readonly error: number | null;
}

export function effectOf(
  { dial, values }: Axis,
  [lower, higher]: readonly Played[][],
  limit: number,
): Effect {
  const cost = (game: Played): number => (won(game) ? game.ticks : limit);
  const changes = higher.map((game, seed) => cost(game) - cost(lower[seed]));
  return {
    dial,
    from: values[0],
    to: values[1],
    games: changes.length,
    winsFrom: lower.filter(won).length,
    winsTo: higher.filter(won).length,
    effect: mean(changes),
    error: standardError(changes),
  };
}
