import { wrap } from '../../../components/geometry.ts';
import { CLASSIC_SEEDS } from './classic.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The seeds that the days cycle through. Classic's list never changes, so a date keeps its seed. */
export const CALENDAR: readonly string[] = CLASSIC_SEEDS;

/** The seed that everyone is dealt on a UTC day. None repeats until all have come. */
export function dailySeed(date: Date): string {
  return CALENDAR[wrap(Math.floor(date.getTime() / DAY_MS), CALENDAR.length)];
}
