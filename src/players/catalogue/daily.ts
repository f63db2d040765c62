import { wrap } from '../../../components/geometry.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { CLASSIC_SEEDS } from './classic.ts';
import { THIRD_SEEDS } from './third.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** From each date on, the days cycle through its seeds. An era starts after its release and never changes, so a date keeps its world. */
const ERAS: readonly { from: string; edition: Edition; seeds: readonly string[] }[] = [
  { from: '1970-01-01', edition: 2, seeds: CLASSIC_SEEDS },
  { from: '2027-02-01', edition: 3, seeds: THIRD_SEEDS },
];

/** The world that everyone is dealt on a UTC day. None repeats until all of its era's have come. */
export function dailyWorldOn(date: Date): { seed: string; edition: Edition } {
  const { from, edition, seeds } = ERAS.findLast((era) => Date.parse(era.from) <= date.getTime()) ?? ERAS[0];
  const day = Math.floor((date.getTime() - Date.parse(from)) / DAY_MS);
  return { seed: seeds[wrap(day, seeds.length)], edition };
}
