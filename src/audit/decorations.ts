import type { World } from '../../components/world.ts';
import { chordOf } from '../../systems/chord/chord.ts';
import { cuesOf } from '../../systems/chord/cues.ts';
import { mixOf } from '../../systems/chord/mix.ts';
import { signalsOf } from '../../systems/conductor.ts';

/** Something that shows the world and must never change it. */
export interface Decoration {
  readonly name: string;
  /** Starts on one world, and gives back what it does after a tick. */
  open(world: World): () => void;
}

const chord: Decoration = {
  name: 'chord',
  open: (world) => () => {
    mixOf(chordOf(world), signalsOf(world), 0);
    cuesOf(world.news);
  },
};

export const DECORATIONS: readonly Decoration[] = [chord];
