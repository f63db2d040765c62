import { DAY_MS, dayOf, dealtOn } from '../../engine/editions/calendar.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { DESCENT_EDITIONS, descentOf } from './editions.ts';

/** An era starts after its release, so a past date keeps its Descent. */
const ERAS = DESCENT_EDITIONS.map((edition) => ({ ...descentOf({ edition }).daily, edition }));

/** The Descent that everyone is dealt on a UTC day. */
export function dailyDescentOn(date: Date): { seed: string; edition: Edition } {
  return dealtOn(date, ERAS);
}

/** The latest day, up to `today`, whose daily Descent had this seed and edition. */
export function dayOfDailyDescent({ seed, edition }: Setup, today: Date): string | undefined {
  for (let day = today; dayOf(day) >= ERAS[0].from; day = new Date(day.getTime() - DAY_MS)) {
    const dealt = dailyDescentOn(day);
    if (dealt.seed === seed && dealt.edition === edition) return dayOf(day);
  }
  return undefined;
}
