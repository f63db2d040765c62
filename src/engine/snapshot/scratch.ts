import type { World } from '../../../components/world.ts';
import { copyInto, copyOf } from './copy.ts';

/** A reusable copy of a world, to try things on. Creating a world is much slower than a tick, so keep one of these. */
export class ScratchWorld {
  #original: World | undefined;
  #copy: World | undefined;

  /** A copy of `world` as it stands, good until the next call. */
  of(world: World): World {
    this.#copy = this.#copy && this.#original === world ? copyInto(this.#copy, world) : copyOf(world);
    this.#original = world;
    return this.#copy;
  }
}
