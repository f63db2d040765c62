import type { Action, Refusal } from '../../components/action.ts';
import { cellAt, NOWHERE, type Shaped } from '../../components/geometry.ts';
import type { Field } from '../../components/stores.ts';
import type { World } from '../../components/world.ts';

export type Verb = Action[0];

/** The rule for one verb. `cell` is the action's target, or NOWHERE. */
export interface Move<Of extends Verb = Verb> {
  readonly name: Of;
  /** All that it touches, in being refused, priced, paid for and applied. */
  readonly reads: readonly Field[];
  readonly writes: readonly Field[];
  refusal?(world: World, cell: number): Refusal | null;
  /** In thread. A move with none is free. */
  cost?(world: World, cell: number): number;
  apply(world: World, cell: number, action: Extract<Action, { 0: Of }>): void;
}

/** The fields that any move on a cell touches: it costs thread, and resets the stillness round the cell. */
export const CELL_MOVE = {
  reads: ['Tunnel.outcome', 'Tunnel.thread', 'Band.laws', 'Band.shift'],
  writes: ['Tunnel.thread', 'Cell.still'],
} as const;

/** The cell that an action touches, or NOWHERE. */
export function targetOf(world: Shaped, action: Action): number {
  return action.length === 1 || action[0] === 'shove' || action[0] === 'turn'
    ? NOWHERE
    : cellAt(world, action[1], action[2]);
}
