import type { World } from '../../components/world.ts';

/** Something that shows the world and must never change it. */
export interface Decoration {
  readonly name: string;
  /** Starts on one world, and gives back what it does after a tick. */
  open(world: World): () => void;
}

export const DECORATIONS: readonly Decoration[] = [];
