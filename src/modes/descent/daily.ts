import { wrap } from '../../../components/geometry.ts';
import stored from './daily.json' with { type: 'json' };

/** Descents that `weaver` has finished, as a seed and its ticks. The days walk through them, starting on `from`. */
export interface Era {
  readonly from: string;
  readonly wins: Readonly<Record<string, number>>;
}

/** Oldest first. A released era never changes and a new one starts after its release, so a date keeps its run. */
export const ERAS: readonly Era[] = stored;

const DAY_MS = 24 * 60 * 60 * 1000;

export function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10);
}

/** One Descent for everyone on a UTC day. */
export function dailyDescentSeed(date: Date, eras = ERAS): string {
  const { from, wins } = eras.findLast((era) => era.from <= dayOf(date)) ?? eras[0];
  const seeds = Object.keys(wins);
  return seeds[wrap(Math.floor((date.getTime() - Date.parse(from)) / DAY_MS), seeds.length)];
}
