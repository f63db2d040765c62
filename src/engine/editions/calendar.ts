import { wrap } from '../../../components/geometry.ts';
import type { Edition } from './editions.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The seeds of the days from a date on. */
export interface Era {
  readonly from: string;
  seedOn(date: Date): string;
}

/** The UTC day, as 2027-02-01. */
export function dayOf(date: Date): string {
  return date.toISOString().slice(0, 10);
}

/** An era whose days walk through a list. */
export function cycling(from: string, seeds: readonly string[]): Era {
  const daysTo = (date: Date): number => Math.floor((date.getTime() - Date.parse(from)) / DAY_MS);
  return { from, seedOn: (date) => seeds[wrap(daysTo(date), seeds.length)] };
}

/** What a UTC day is dealt. `eras` are oldest first, and the first also serves the days before it. */
export function dealtOn(
  date: Date,
  eras: readonly (Era & { readonly edition: Edition })[],
): { seed: string; edition: Edition } {
  const { seedOn, edition } = eras.findLast(({ from }) => from <= dayOf(date)) ?? eras[0];
  return { seed: seedOn(date), edition };
}
