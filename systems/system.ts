import type { Quirk } from '../components/quirk.ts';
import type { Field } from '../components/stores.ts';
import type { World } from '../components/world.ts';

/** Anything that changes a world: a system, a move, or a quirk's part in either. The audit holds it to what it declares. */
export interface Step {
  readonly name: string;
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** The quirk that added it, if any. */
  readonly quirk?: Quirk;
  run(world: World): void;
}

/** One rule of the tick. */
export interface System extends Step {
  readonly reads: readonly Field[];
  readonly writes: readonly Field[];
}

/** Runs one step. To observe a tick or a move, pass your own. */
export type Perform = (step: Step, world: World) => void;

export const runStep: Perform = (step, world) => step.run(world);
