import { wrap } from '../../../components/geometry.ts';
import type { Edition } from './editions.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** From a date on, the days cycle through these seeds. */
export interface Cycle {
  readonly from: string;
  readonly edition: Edition;
  readonly seeds: readonly string[];
}

/** What a UTC day is dealt. `cycles` are oldest first, and the first also serves the days before it. */
export function dealtOn(date: Date, cycles: readonly Cycle[]): { seed: string; edition: Edition } {
  const since = ({ from }: Cycle): number => date.getTime() - Date.parse(from);
  const cycle = cycles.findLast((each) => since(each) >= 0) ?? cycles[0];
  const { seeds, edition } = cycle;
  return { seed: seeds[wrap(Math.floor(since(cycle) / DAY_MS), seeds.length)], edition };
}
