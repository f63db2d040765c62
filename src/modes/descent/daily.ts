import { DAY_MS, dealtOn } from '../../engine/editions/calendar.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import type { Era } from './edition.ts';
import { DESCENT_EDITIONS, descentOf } from './editions.ts';

export function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10);
}

/** Every edition's eras, oldest first. A new era starts after its release, so a past date keeps its Descent. */
export const ERAS: readonly (Era & { readonly edition: Edition })[] = DESCENT_EDITIONS.flatMap((edition) =>
  descentOf({ edition }).calendar.map((era) => ({ ...era, edition })),
);

/** The Descent that everyone is dealt on a UTC day. */
export function dailyDescentOn(date: Date, eras = ERAS): { seed: string; edition: Edition } {
  const cycles = eras.map(({ from, edition, wins }) => ({ from, edition, seeds: Object.keys(wins) }));
  return dealtOn(date, cycles);
}

/** The latest day, up to `today`, whose daily Descent had this seed. */
export function dayOfDailyDescent(seed: string, today: Date): string | undefined {
  for (let day = today; dayOf(day) >= ERAS[0].from; day = new Date(day.getTime() - DAY_MS)) {
    if (dailyDescentOn(day).seed === seed) return dayOf(day);
  }
  return undefined;
}
