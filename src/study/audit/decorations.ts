import type { World } from '../../../components/world.ts';
import { chordOf } from '../../../systems/chord/chord.ts';
import { cuesOf } from '../../../systems/chord/cues.ts';
import { mixOf } from '../../../systems/chord/mix.ts';
import { momentsOf, standingOf } from '../../../systems/chord/moments.ts';
import { signalsOf } from '../../../systems/mood.ts';
import { animate } from '../../../systems/render/animate.ts';
import { render as drawFrame } from '../../../systems/render/render.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';

/** Something that shows the world and must never change it. */
export interface Decoration {
  readonly name: string;
  /** Starts on one world, and gives back what it does after a tick. */
  open(world: World): () => void;
}

const TICK_SECONDS = 0.5;
/** What the renderer asks of a world does not depend on how many pixels it fills. */
const THUMBNAIL = 48;

const render: Decoration = {
  name: 'render',
  open(world) {
    const screen = createScreen(THUMBNAIL, THUMBNAIL);
    const scene = sceneOf(world);
    return () => {
      syncScene(scene, world.news, TICK_SECONDS);
      animate(scene, TICK_SECONDS, true);
      drawFrame(screen, scene);
    };
  },
};

const chord: Decoration = {
  name: 'chord',
  open: (world) => () => {
    mixOf(chordOf(world), signalsOf(world), 0);
    cuesOf(world.news, world);
    momentsOf(world, standingOf(world), standingOf(world));
  },
};

export const DECORATIONS: readonly Decoration[] = [render, chord];
