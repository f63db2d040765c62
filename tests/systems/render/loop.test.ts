import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LARGEST_SHAPE } from '../../../components/geometry.ts';
import { advance, beginRun } from '../../../src/engine/run/run.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { animate } from '../../../systems/render/animate.ts';
import { BLANK } from '../../../systems/render/atlas.ts';
import { lightScene } from '../../../systems/render/light.ts';
import { Renderer } from '../../../systems/render/renderer.ts';
import { STANDARD_LOOK } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { loopCloses } from '../../../systems/render/self-check.ts';
import { sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';
import lateGame from '../../situations/scenes/late-game.json';
import { board } from '../../support/board.ts';
import { between, differences, frameOf, PLAIN, renderer, turnedShapes } from './frames.ts';

/** The late game in mid-tick, with its thread, flashes, cubes and Lens all showing. */
function busy(more = {}, look = STANDARD_LOOK) {
  const run = beginRun(situationFrom({ ...lateGame, ...more }));
  const scene = sceneOf(run.world, look);
  advance(run);
  syncScene(scene, run.world.news, 0.5);
  animate(scene, 0.2, true);
  return scene;
}

/** Some of everything in every band, in mid-tick. */
function crowded(turned, look) {
  const { shape } = turned;
  const row = (band) => `${band % 8}`.repeat(9).padEnd(shape.columns, '|.!3@.').slice(0, shape.columns);
  const byBand = Array.from({ length: shape.bands }, (_, band) => row(band));
  const run = board(byBand, { ...turned, charge: 0.7, watchers: [[2, 14]], lens: [0, 20] });
  const scene = sceneOf(run.world, look);
  advance(run);
  syncScene(scene, run.world.news, 0.5);
  animate(scene, 0.2, true);
  return scene;
}

test('whole laps of zoom give the same frame, whatever the shape, turn, depth and direction', () => {
  const laps = fc.constantFrom(-1000, -1, 1, 2, 1000);
  fc.assert(
    fc.property(turnedShapes, between(-9, 9), between(1.22, 2), laps, (turned, zoom, depth, lap) => {
      const scene = crowded(turned, { ...STANDARD_LOOK, depth });
      const at = (dived) => frameOf({ ...scene, camera: { ...scene.camera, zoom: zoom + dived } });
      expect(differences(at(0), at(turned.shape.bands * lap))).toEqual([]);
      expect(differences(at(0), at(turned.shape.bands * lap + 1)).length).toBeGreaterThan(12_000);
    }),
    { seed: 7, numRuns: 14 },
  );
});

test('in the largest tunnel, with a thread on every cell, each ramp keeps its own colours', () => {
  const shape = LARGEST_SHAPE;
  const rings = Array(shape.bands).fill('0'.repeat(shape.columns));
  const scene = sceneOf(board(rings, { shape, charge: 0.4 }).world, PLAIN);
  const { kernel } = renderer;
  const spread = new Set();
  const spy = { ...renderer, kernel: { ...kernel, spreadRamp: (ramp) => spread.add(ramp) } };
  lightScene(spy, scene);
  const zones = renderer.zones.slice(0, 4096);
  lightScene(renderer, scene);
  // The zones lie just after the ramps.
  expect(renderer.zones.slice(0, 4096)).toEqual(zones);
  expect(spread.size).toBeGreaterThan(2 * shape.bands * shape.columns);
});

test('the self-check passes', () => {
  expect(loopCloses()).toBe(true);
});

test('a frame depends on neither the last frame nor the renderer that it is drawn on', () => {
  const scene = busy();
  const first = frameOf(scene);
  const junk = renderer.tiles.atlas.recipe((tile) => tile.fill(255));
  for (let detail = 0; detail < 2500; detail++) {
    renderer.tiles.atlas.beginFrame();
    junk(BLANK, detail);
  }
  frameOf(busy({ seed: 'another' }), 333, 90);
  expect(differences(first, frameOf(scene))).toEqual([]);
  expect(differences(first, frameOf(scene, 200, 120, new Renderer(200, 120)))).toEqual([]);
});

test('a renderer refuses a screen that it has no room for', () => {
  expect(() => createScreen(4000, 3000, renderer)).toThrow('no room for 4000×3000');
});

test('a game that is drawn goes as one that is not', () => {
  const [drawn, unseen] = [0, 1].map(() => beginRun(situationFrom(lateGame)));
  const scene = sceneOf(drawn.world);
  for (let tick = 0; tick < 15; tick++) {
    advance(drawn);
    syncScene(scene, drawn.world.news, 0.5);
    animate(scene, 0.3, true);
    frameOf(scene, 40, 30);
  }
  advance(unseen, 15);
  expect(hashOf(drawn.world)).toBe(hashOf(unseen.world));
});

test.each([
  [1, 1],
  [2, 3],
  [101, 57],
  [31, 240],
  [400, 9],
  [402, 130],
  [203, 400],
])('every pixel of a %i×%i screen is drawn, opaque', (width, height) => {
  createScreen(width, height, renderer).pixels.fill(0);
  expect(frameOf(busy(), width, height).pixels.every((pixel) => pixel >>> 24 === 255)).toBe(true);
});
