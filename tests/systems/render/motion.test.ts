import { expect, test } from 'vitest';
import { cellAt } from '../../../components/geometry.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { animate, FASTEST_ZOOM, zoomBy } from '../../../systems/render/animate.ts';
import { turnOf } from '../../../systems/render/camera.ts';
import { crystalAt, FALL_SECONDS } from '../../../systems/render/ending.ts';
import { sweepAt } from '../../../systems/render/light.ts';
import { cutTo, fallInto, sceneOf, syncScene } from '../../../systems/render/sync-scene.ts';
import ebb from '../../situations/scenes/ebb.json';
import octave from '../../situations/scenes/octave.json';
import { board } from '../../support/board.ts';
import { differences, frameOf, greyAt, PLAIN, pixelAt } from './frames.ts';

function pass(scene, seconds, { hertz = 60, running = true } = {}) {
  for (let frame = 0; frame < Math.round(seconds * hertz); frame++) animate(scene, 1 / hertz, running);
  return scene;
}

function tick(run, scene, glideSeconds = 0.5) {
  advance(run);
  syncScene(scene, run.world.news, glideSeconds);
}

function zoomed(steps, seconds, hertz) {
  const scene = sceneOf(board({}).world, PLAIN, 0);
  for (const bands of steps) zoomBy(scene, bands);
  return pass(scene, seconds, { hertz }).camera.zoom;
}

function ended(situation, look = PLAIN) {
  const run = beginRun(situationFrom(situation));
  advance(run, 20);
  return sceneOf(run.world, look, 0);
}

test('zoom is the same at any frame rate, and in small steps or one', () => {
  expect(zoomed([2], 0.5, 30)).toBeCloseTo(zoomed([2], 0.5, 144), 9);
  expect(zoomed(Array(60).fill(1 / 120), 0.5, 60)).toBeCloseTo(zoomed([0.5], 0.5, 60), 9);
  expect(zoomed([7], 5, 60)).toBeCloseTo(7, 9);
});

test('a fling is capped in speed, and drops only whole laps', () => {
  expect(zoomed([-83], 1, 60)).toBeCloseTo(-FASTEST_ZOOM, 9);
  expect(zoomed([83], 6, 60)).toBeCloseTo(83 % 7, 9);
  expect(zoomed([Number.NaN, Infinity, 1], 3, 60)).toBeCloseTo(1, 9);
});

test('bands glide evenly through a tick, and an action does not stop them', () => {
  const run = board({}, { spin: [0.2, 0, 0, 0, 0, 0, 0] });
  const scene = sceneOf(run.world);
  tick(run, scene);
  const goal = run.world.Band.position[0];
  expect(pass(scene, 0.25).camera.position[0]).toBeCloseTo(goal / 2, 9);
  play(run, ['shove', 3, 1]);
  syncScene(scene, [], 0);
  expect(pass(scene, 0.1).camera.position[0]).toBeCloseTo(goal * 0.7, 9);
  expect(pass(scene, 0.2).camera.position[0]).toBe(goal);
});

test.each([
  ['the band that it is locked to', [0.4, 0, 0, 0, 0, 0, 0], 0, false],
  ['the mean spin', Array(7).fill(0.4), null, false],
  ['the mean spin in calm mode, whatever the lock', [0, 0.4, -0.4, 0, 0, 0, 0], 1, true],
])('the camera turns with %s', (_, spin, lock, calm) => {
  const run = board({}, { spin, rules: { friction: 0 } });
  const scene = { ...sceneOf(run.world, { ...PLAIN, calm }), lock };
  const before = turnOf(scene.camera, 0);
  tick(run, scene);
  expect(turnOf(pass(scene, 0.3).camera, 0)).toBe(before);
});

test('a paused picture comes to rest, and a running one does not', () => {
  const run = board({ 4: '|...@', 6: '00000000' }, { charge: 0.9 });
  const scene = sceneOf(run.world);
  tick(run, scene);
  pass(scene, 6, { running: false }).stale = false;
  const resting = frameOf(scene);
  expect(pass(scene, 1, { running: false }).stale).toBe(false);
  expect(differences(resting, frameOf(scene))).toEqual([]);
  expect(pass(scene, 0.1).stale).toBe(true);
  expect(differences(resting, frameOf(scene))).not.toEqual([]);
});

test('an arc flashes and sheds thread, new weave melts, and a cut leaves none of it', () => {
  const run = board({ 6: '00000000' }, { charge: 0.9, thread: 5 });
  const scene = sceneOf(run.world);
  tick(run, scene);
  play(run, ['weave', 4, 0, 1]);
  syncScene(scene, [], 0);
  expect([
    scene.moments.filter(({ kind }) => kind === 'arc').length,
    scene.melt[cellAt(scene.world, 4, 0)],
  ]).toEqual([1, 1]);
  expect(scene.flash[cellAt(scene.world, 6, 7)]).toBeGreaterThan(0);
  const clean = frameOf(sceneOf(run.world));
  expect(differences(clean, frameOf(pass(scene, 0.3)))).not.toEqual([]);
  expect(differences(clean, frameOf(cutTo(scene, run.world)))).toEqual([]);
});

test('the Sweep passes a cell once in twelve ticks', () => {
  const run = board({});
  const scene = sceneOf(run.world);
  const lit = Array.from({ length: 36 }, () => {
    tick(run, scene, 0);
    return sweepAt(scene, cellAt(scene.world, 2, 9));
  });
  expect(lit.slice(0, 12).filter((glow) => glow > 0).length).toBeOneOf([1, 2]);
  expect(lit.slice(12)).toEqual(lit.slice(0, 24).map((glow) => expect.closeTo(glow)));
});

test('the Octave crystallizes the helix first, and then falls ever faster', () => {
  const scene = pass(ended(octave), 1.9);
  expect([crystalAt(scene, cellAt(scene.world, 0, 5)), crystalAt(scene, cellAt(scene.world, 0, 30))]).toEqual(
    [1, 0],
  );
  const depths = Array.from({ length: 60 }, () => pass(scene, 1, { hertz: 4 }).camera.zoom);
  const speeds = depths.slice(1).map((depth, second) => depth - depths[second]);
  expect(speeds.every((speed, second) => speed > (speeds[second - 1] ?? 0))).toBe(true);
  expect(crystalAt(scene, cellAt(scene.world, 0, 30))).toBe(1);
});

test('in calm mode the Octave does not move the camera', () => {
  expect(pass(ended(octave, { ...PLAIN, calm: true }), 20, { hertz: 4 }).camera.zoom).toBe(0);
});

test('dissolution ends in still, dim ash', () => {
  const scene = pass(ended(ebb), 9, { hertz: 10 });
  const screen = frameOf(scene);
  const colourful = [...screen.pixels.keys()].filter(
    (at) => Math.abs(screen.bytes[4 * at + 2] - greyAt(screen, at)) > 16,
  );
  expect(colourful.length).toBe(0);
  scene.stale = false;
  expect(pass(scene, 1).stale).toBe(false);
});

test('the next tunnel opens out of the last with no cut at either end, and Calm cuts to it', () => {
  const won = pass(ended(octave), 6, { hertz: 10 });
  const { world } = board({}, { shape: { bands: 9 } });
  const before = frameOf(won);
  const scene = fallInto(won, world);
  expect(differences(before, frameOf(scene), 24).length).toBeLessThan(40);
  pass(scene, FALL_SECONDS - 0.05, { hertz: 20, running: false });
  expect(scene.above).toBe(won);
  expect(differences(frameOf(sceneOf(world, PLAIN)), frameOf(scene), 60).length).toBeLessThan(240);
  expect(differences(frameOf(sceneOf(world, PLAIN)), frameOf(pass(scene, 0.1, { running: false })))).toEqual(
    [],
  );
  expect(fallInto(ended(octave, { ...PLAIN, calm: true }), world).above).toBe(null);
});

test('as the light fails the walls darken, and cloth does not', () => {
  const scene = sceneOf(board({ 5: '2'.repeat(48) }, { charge: 0.4 }).world, PLAIN);
  function greys(dusk) {
    const screen = frameOf({ ...scene, signals: { ...scene.signals, dusk } }, 300, 300);
    const greyOf = (ring) =>
      Array.from({ length: 48 }, (_, column) =>
        greyAt(screen, pixelAt(scene, screen, ring, column + 0.5, 0.7)),
      );
    return [8, 5].map((ring) => greyOf(ring).reduce((sum, grey) => sum + grey));
  }
  const [[wall, cloth], [darkWall, darkCloth]] = [0, 1].map(greys);
  expect(darkWall / wall).toBeLessThan(0.6);
  expect(darkCloth / cloth).toBeGreaterThan(0.95);
});
