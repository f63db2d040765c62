import type { Field } from '../components/stores.ts';
import type { World } from '../components/world.ts';

/** One step of a tick. `octave-game audit` holds it to what it declares. */
export interface System {
  readonly name: string;
  readonly reads: readonly Field[];
  readonly writes: readonly Field[];
  run(world: World): void;
}
