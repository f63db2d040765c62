import { cycling, dealtOn } from '../../engine/editions/calendar.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { CLASSIC_SEEDS } from './classic.ts';
import { THIRD_SEEDS } from './third.ts';

/** An era starts after its release and never changes, so a date keeps its world. */
const ERAS = [
  { ...cycling('1970-01-01', CLASSIC_SEEDS), edition: 2 },
  { ...cycling('2027-02-01', THIRD_SEEDS), edition: 3 },
] as const;

/** The world that everyone is dealt on a UTC day. None repeats until all of its era's have come. */
export function dailyWorldOn(date: Date): { seed: string; edition: Edition } {
  return dealtOn(date, ERAS);
}
