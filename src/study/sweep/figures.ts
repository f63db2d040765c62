import { mean } from 'simple-statistics';
import type { DialName, DialValue } from '../../engine/input/dial-text.ts';
import { median, quartiles, rateInterval, standardError } from '../statistics.ts';
import type { Played } from './game.ts';
import type { Axis, Setting } from './grid.ts';

type Length = 'winTicks' | 'ticks' | 'lullShare' | 'longestLull';
type Quartiles = Readonly<Record<`${Length}${'Low' | 'High'}`, number | null>>;

/** What one setting came to for one bot, as `sweep --json` prints it. Lengths and lulls are medians, with their quartiles. */
export interface Figures extends Quartiles {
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
  readonly bot: string;
  /** The mean of how many more ticks it takes than the first bot, seed by seed, and that mean's standard error. */
  readonly behind?: number;
  readonly behindError?: number | null;
}

const won = ({ outcome }: Played): boolean => outcome === 'octave';

export function figuresOf(set: Setting, bot: string, games: readonly Played[]): Figures {
  const wins = games.filter(won);
  const [low, high] = rateInterval(wins.length, games.length);
  const all = (name: Exclude<keyof Played, 'outcome'>): number[] => games.map((game) => game[name]);
  const lengths: Record<Length, number[]> = {
    winTicks: wins.map(({ ticks }) => ticks),
    ticks: all('ticks'),
    lullShare: all('lullShare'),
    longestLull: all('longestLull'),
  };
  const spreads = Object.entries(lengths).flatMap(([name, values]) => {
    const [lower, upper] = values.length > 0 ? quartiles(values) : [null, null];
    return [
      [`${name}Low`, lower],
      [`${name}High`, upper],
    ];
  });
  return {
    set,
    games: games.length,
    wins: wins.length,
    dissolved: games.filter(({ outcome }) => outcome === 'dissolved').length,
    winRate: wins.length / games.length,
    low,
    high,
    winTicks: wins.length > 0 ? median(lengths.winTicks) : null,
    ticks: median(lengths.ticks),
    lullShare: median(lengths.lullShare),
    longestLull: median(lengths.longestLull),
    ...(Object.fromEntries(spreads) as Quartiles),
    bot,
  };
}

/** The mean change, seed by seed, in the ticks to win, and its standard error. A game that is not won counts as `limit`. */
export function changeBetween(
  from: readonly Played[],
  to: readonly Played[],
  limit: number,
): [mean: number, error: number | null] {
  const cost = (game: Played): number => (won(game) ? game.ticks : limit);
  const changes = to.map((game, seed) => cost(game) - cost(from[seed]));
  return [mean(changes), standardError(changes)];
}

/** What turning one dial up does, as `sweep --rank --json` prints it. */
export interface Effect {
  readonly dial: DialName;
  readonly from: DialValue;
  readonly to: DialValue;
  readonly games: number;
  readonly winsFrom: number;
  readonly winsTo: number;
  readonly effect: number;
  readonly error: number | null;
}

export function effectOf(
  { dial, values }: Axis,
  [lower, higher]: readonly Played[][],
  limit: number,
): Effect {
  const [effect, error] = changeBetween(lower, higher, limit);
  return {
    dial,
    from: values[0],
    to: values[1],
    games: lower.length,
    winsFrom: lower.filter(won).length,
    winsTo: higher.filter(won).length,
    effect,
    error,
  };
}
