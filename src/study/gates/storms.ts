import { cellAt } from '../../../components/geometry.ts';
import type { Run } from '../../engine/run/run.ts';
import { stormOfHelix } from '../../players/insight/causes.ts';

/** A storm was dealt asleep, or born on a cell that the player wove, or born on any other. */
export const STORM_SOURCES = ['woken', 'made', 'wild'] as const;
export type StormSource = (typeof STORM_SOURCES)[number];

/** Where a won game's storm came from. `births` has the cell of every storm born in play. */
export function winningStorm({ world, log }: Run, births: ReadonlySet<number>): StormSource | undefined {
  const storm = stormOfHelix(world);
  if (storm === undefined) return undefined;
  if (!births.has(storm)) return 'woken';
  return log.some((move) => move[1] === 'weave' && cellAt(world, move[2], move[3]) === storm)
    ? 'made'
    : 'wild';
}
