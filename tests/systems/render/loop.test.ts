import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, beginRun } from '../../../src/run/run.ts';
import { situationFrom } from '../../../src/setup/situation.ts';
import { hashOf } from '../../../src/snapshot/snapshot.ts';
import { animate } from '../../../systems/render/animate.ts';
import { BLANK, recipe, turnAtlasPage } from '../../../systems/render/atlas.ts';
import { STANDARD_LOOK } from '../../../systems/render/scene.ts';
import { loopCloses } from '../../../systems/render/self-check.ts';
import { sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';
import lateGame from '../../situations/scenes/late-game.json';
import { differences, frameOf } from './frames.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

/** The late game in mid-tick, with its thread, flashes, cubes and Lens all showing. */
function busy(more = {}, look = STANDARD_LOOK) {
  const run = beginRun(situationFrom({ ...lateGame, ...more }));
  const scene = sceneOf(run.world, look);
  advance(run);
  syncScene(scene, run.world.news, 0.5);
  animate(scene, 0.2, true);
  return scene;
}

test('whole laps of zoom give the same frame, whatever the turn, depth and direction', () => {
  const positions = fc.array(between(-500, 500), { minLength: 7, maxLength: 7 });
  const laps = fc.constantFrom(-1000, -1, 1, 2, 1000);
  fc.assert(
    fc.property(positions, between(-9, 9), between(1.22, 2), laps, (position, zoom, depth, lap) => {
      const scene = busy({ position }, { ...STANDARD_LOOK, depth });
      const at = (dived) => frameOf({ ...scene, camera: { ...scene.camera, zoom: zoom + dived } });
      expect(differences(at(0), at(7 * lap))).toEqual([]);
      expect(differences(at(0), at(7 * lap + 1)).length).toBeGreaterThan(12_000);
    }),
    { seed: 7, numRuns: 12 },
  );
});

test('the self-check passes', () => {
  expect(loopCloses()).toBe(true);
});

test('a frame depends on neither the last frame nor what the atlas holds', () => {
  const scene = busy();
  const first = frameOf(scene);
  const junk = recipe((tile) => tile.fill(255));
  for (let detail = 0; detail < 1500; detail++) {
    turnAtlasPage();
    junk(BLANK, detail);
  }
  frameOf(busy({ seed: 'another' }), 333, 90);
  expect(differences(first, frameOf(scene))).toEqual([]);
});

test('a game that is drawn goes as one that is not', () => {
  const [drawn, unseen] = [0, 1].map(() => beginRun(situationFrom(lateGame)));
  const scene = sceneOf(drawn.world);
  for (let tick = 0; tick < 30; tick++) {
    advance(drawn);
    syncScene(scene, drawn.world.news, 0.5);
    animate(scene, 0.3, true);
    frameOf(scene, 40, 30);
  }
  advance(unseen, 30);
  expect(hashOf(drawn.world)).toBe(hashOf(unseen.world));
});

test.each([
  [1, 1],
  [2, 3],
  [101, 57],
  [31, 240],
  [400, 9],
])('every pixel of a %i×%i screen is drawn, opaque', (width, height) => {
  expect(frameOf(busy(), width, height).pixels.every((pixel) => pixel >>> 24 === 255)).toBe(true);
});
