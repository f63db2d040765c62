import { NOWHERE } from '../../../../components/geometry.ts';
import { lens, type World } from '../../../../components/world.ts';
import type { PlayMove } from '../bot.ts';
import type { Design } from './design.ts';
import type { Helm } from './helm.ts';
import type { Stair } from './stair.ts';

/** Does a tick's work and gives its aim, or gives nothing and leaves the tick to the next chore. */
export type Chore = (world: World, hands: PlayMove, mind: Mind) => string | undefined;

/** How a builder trades speed against care. */
export interface Temper {
  /** In order of urgency. */
  readonly chores: readonly Chore[];
  readonly cellsPerTick: number;
  /** Cells in each arc beyond what a voice needs. */
  readonly spareCells: number;
  /** It lays no arc while any band shears more than this. */
  readonly calm: number;
}

/** All that a builder remembers from one tick to the next. */
export interface Mind {
  readonly temper: Temper;
  readonly design: Design;
  /** A world to rehearse on. */
  readonly spare: World;
  readonly helm: Helm;
  stair?: Stair;
  plannedAt: number;
  /** Rehearsals that have failed with the present storm. */
  failures: number;
  /** The last tick of wearing away the joint, to start again. */
  scourUntil: number;
  /** The last tick of an ending that won in rehearsal. */
  finishUntil: number;
}

/** The cell of the storm that the Lens holds. */
export function parked(world: World): number | undefined {
  const cell = world.Lens.cell[lens(world)];
  return cell === NOWHERE ? undefined : cell;
}
