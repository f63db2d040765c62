import { wrap } from '../../../components/geometry.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import type { Era } from './edition.ts';
import { DESCENT_EDITIONS, descentOf } from './editions.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

export function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10);
}

/** Every edition's eras, oldest first. A new era starts after its release, so a past date keeps its Descent. */
export const ERAS: readonly (Era & { readonly edition: Edition })[] = DESCENT_EDITIONS.flatMap((edition) =>
  descentOf({ edition }).calendar.map((era) => ({ ...era, edition })),
);

/** The Descent that everyone is dealt on a UTC day. */
export function dailyDescentOn(date: Date, eras = ERAS): { seed: string; edition: Edition } {
  const { from, wins, edition } = eras.findLast((era) => era.from <= dayOf(date)) ?? eras[0];
  const seeds = Object.keys(wins);
  return {
    seed: seeds[wrap(Math.floor((date.getTime() - Date.parse(from)) / DAY_MS), seeds.length)],
    edition,
  };
}

/** The latest day, up to `today`, whose daily Descent had this seed. */
export function dayOfDailyDescent(seed: string, today: Date): string | undefined {
  for (let day = today; dayOf(day) >= ERAS[0].from; day = new Date(day.getTime() - DAY_MS)) {
    if (dailyDescentOn(day).seed === seed) return dayOf(day);
  }
  return undefined;
}
