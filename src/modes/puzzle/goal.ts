import type { Place } from '../../../components/geometry.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import type { MeasureName } from './measures.ts';

/** Where to measure: the whole tunnel, one band, or `length` cells clockwise from a column of it. */
export interface Scope {
  readonly band?: number;
  readonly column?: number;
  readonly length?: number;
  /** The far end, for `joined`. */
  readonly to?: Place;
}

/** One measure of the world, and the bounds that it should lie in. */
export interface Clause extends Scope {
  readonly of: MeasureName;
  readonly least?: number;
  readonly most?: number;
  /** The author's words for it, in place of the measure's own. */
  readonly say?: string;
}

export interface Goal {
  /** Won when all of these are true at once… */
  readonly reach: readonly Clause[];
  /** …and have been for this many ticks in a row. */
  readonly hold?: number;
  /** Lost the moment that one of these is false. */
  readonly keep?: readonly Clause[];
}

/** The highest limit on ticks, and the limit of a puzzle that names none. */
export const PUZZLE_TICKS = 2000;

export const COSTS = ['ticks', 'thread', 'shoves'] as const;
export type Cost = (typeof COSTS)[number];

/** What a try has taken: ticks passed, thread spent and shoves made. */
export type Costs = Readonly<Record<Cost, number>>;

/** What makes a board a puzzle. Only the goal and the limit decide anything. */
export interface Puzzle {
  readonly goal: Goal;
  /** Lost if it is not won by this tick. */
  readonly limit?: number;
  readonly title?: string;
  readonly text?: string;
  readonly hint?: string;
  readonly par?: Costs;
  /** Moves that win, and meet every par. */
  readonly solution?: readonly TimedAction[];
}

export function clausesOf({ reach, keep = [] }: Goal): Clause[] {
  return [...reach, ...keep];
}

/** Just the costs, out of anything that holds them. */
export function costsOf({ ticks, thread, shoves }: Costs): Costs {
  return { ticks, thread, shoves };
}

/** The pars that a win has met. */
export function medalsOf(costs: Costs, par: Costs): Cost[] {
  return COSTS.filter((cost) => costs[cost] <= par[cost]);
}
