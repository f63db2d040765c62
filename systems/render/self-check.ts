import { ALIGNMENTS, cellAt, STANDARD_SHAPE } from '../../components/geometry.ts';
import { draw, drawAround, drawBelow, streamFrom } from '../../components/random.ts';
import { STANDARD_RULES } from '../../components/ruleset.ts';
import { bands, cells, createWorld, lens, type World } from '../../components/world.ts';
import { castGazes } from '../gazes.ts';
import { becomeRain, becomeVortex, becomeWeave } from '../phase-changes.ts';
import { layQuirks } from '../quirk-laws.ts';
import { spawnWatcher } from '../spawn.ts';
import { meshBands } from '../spin.ts';
import { render } from './render.ts';
import { STANDARD_LOOK } from './scene.ts';
import { createScreen } from './screen.ts';
import { sceneOf } from './sync-scene.ts';

export function emptyTunnel(seed: string): World {
  const world = createWorld({ seed, edition: 1, shape: STANDARD_SHAPE, rules: STANDARD_RULES, homemade: [] });
  layQuirks(world, () => []);
  return world;
}

/** A world with one of everything that is drawn, and bands at fractional positions. */
function sampler(): World {
  const world = emptyTunnel('sampler');
  const stream = streamFrom(world.seed);
  for (const cell of cells(world)) {
    const luck = draw(stream);
    if (luck < 0.4) becomeWeave(world, cell, draw(stream), drawBelow(stream, ALIGNMENTS));
    else if (luck < 0.5) becomeRain(world, cell, luck, luck < 0.43);
    else if (luck < 0.52) becomeVortex(world, cell, luck);
  }
  for (const band of bands(world)) world.Band.position[band] = drawAround(stream, 100);
  world.Band.rings[5] = 1;
  world.Lens.cell[lens(world)] = cellAt(world, 6, 30);
  spawnWatcher(world, cellAt(world, 4, 4));
  meshBands(world);
  castGazes(world);
  return world;
}

/** Whether a lap of zoom, in or out, gives the same frame pixel for pixel, while a band less does not. */
export function loopCloses(world: World = sampler()): boolean {
  const screen = createScreen(320, 200);
  function frameAt(dived: number): Int32Array {
    render(screen, sceneOf(world, STANDARD_LOOK, 0.37 + dived));
    return screen.pixels.slice();
  }
  const lap = world.shape.bands;
  const start = frameAt(0);
  function returnsAfter(dived: number): boolean {
    return frameAt(dived).every((pixel, at) => pixel === start[at]);
  }
  return [lap, -lap, 1000 * lap].every(returnsAfter) && !returnsAfter(lap - 1);
}
