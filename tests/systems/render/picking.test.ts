import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandOf, cellAt, columnOf, NOWHERE } from '../../../components/fixed-geometry.ts';
import { inward } from '../../../components/topology.ts';
import { cells } from '../../../components/world.ts';
import { becomeRain } from '../../../systems/phase-changes.ts';
import { angleOf, mouthOf, pick, radiusOf, ringAt } from '../../../systems/render/camera.ts';
import { outlineOf, spotOf, zoomToReveal } from '../../../systems/render/spots.ts';
import { sceneOf } from '../../../systems/render/sync-scene.ts';
import { board } from '../../support/board.ts';
import { differences, frameOf, PLAIN, pickAt } from './frames.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const positions = fc.array(between(-500, 500), { minLength: 7, maxLength: 7 });
const anyCell = fc.integer({ min: cellAt(0, 0), max: cellAt(6, 47) });
const BOX = { left: 30, top: 10, width: 1280, height: 720 };
const NUDGES = [-1.2, 0, 1.2].flatMap((x) => [-1.2, 0, 1.2].map((y) => [x, y]));

function pickIn(camera, { x, y }) {
  const mouth = mouthOf(BOX.width, BOX.height);
  return pick(camera, (x - BOX.left - BOX.width / 2) / mouth, (y - BOX.top - BOX.height / 2) / mouth);
}

test('the pixels that a cell changes are the ones where picking finds it, on every lap', () => {
  fc.assert(
    fc.property(positions, between(-30, 30), anyCell, (position, zoom, cell) => {
      const { world } = board({}, { position });
      const before = frameOf(sceneOf(world, PLAIN, zoom), 321, 240);
      becomeRain(world, cell, 0.6, true);
      const scene = sceneOf(world, PLAIN, zoom);
      const after = frameOf(scene, 321, 240);
      const changed = differences(before, after);
      const strays = changed.filter((at) => !NUDGES.some((by) => pickAt(scene, after, at, by) === cell));
      const outsideThroat = strays.filter((at) =>
        NUDGES.every((by) => pickAt(scene, after, at, by) !== NOWHERE),
      );
      expect(outsideThroat).toEqual([]);
      // All but the rail along its inner edge.
      const picked = [...after.pixels.keys()].filter((at) => pickAt(scene, after, at) === cell);
      expect(picked.filter((at) => changed.includes(at)).length).toBeGreaterThan(0.6 * picked.length);
    }),
    { seed: 3, numRuns: 12 },
  );
});

test('a cell is picked at its own spot, which is on screen and inside its outline', () => {
  fc.assert(
    fc.property(positions, between(-30, 30), between(1.22, 1.4), anyCell, (position, zoom, depth, cell) => {
      const { camera } = sceneOf(board({}, { position }).world, { ...PLAIN, depth }, zoom);
      const spot = spotOf(camera, BOX, cell);
      expect(pickIn(camera, spot)).toBe(cell);
      expect(Math.abs(spot.y - BOX.top - BOX.height / 2)).toBeLessThanOrEqual(BOX.height / 2);
      for (const [x, y] of outlineOf(camera, BOX, cell)) {
        expect(pickIn(camera, { x: (x + spot.x) / 2, y: (y + spot.y) / 2 })).toBe(cell);
      }
    }),
    { seed: 4 },
  );
});

test('a point asks for the lap nearest to it', () => {
  const { camera } = sceneOf(board({}).world);
  const near = { x: BOX.left + BOX.width / 2 + 70, y: BOX.top + BOX.height / 2 };
  const cell = pickIn(camera, near);
  expect(spotOf(camera, BOX, cell, near).x).toBeCloseTo(near.x, -1.2);
  expect(spotOf(camera, BOX, cell).width).toBeGreaterThan(4 * spotOf(camera, BOX, cell, near).width);
});

test('the cell drawn just inside another is the one that the rules call inward, across the seam too', () => {
  const { world } = board({}, { position: [0.3, -7.1, 20.2, 3.9, 47.6, -0.45, 11.25] });
  const { camera } = sceneOf(world, PLAIN, 0);
  for (const cell of cells(world)) {
    const radius = radiusOf(camera, bandOf(cell), 1.001);
    const angle = angleOf(camera, bandOf(cell), columnOf(cell) + 0.5, radius);
    expect(pick(camera, radius * Math.cos(angle), radius * Math.sin(angle))).toBe(inward(world, cell));
  }
});

test('the throat and points that are no numbers hold no cell', () => {
  const { camera } = sceneOf(board({}).world);
  for (const x of [0, 0.03, Number.NaN, Infinity]) expect(pick(camera, x, 0)).toBe(NOWHERE);
});

test('at the start all seven bands are whole, and the smallest cell is 18 px wide at 1080p', () => {
  const { camera } = sceneOf(board({}).world);
  const smallest = ringAt(camera, 1) + 6;
  expect((radiusOf(camera, smallest, 0.5) * mouthOf(1920, 1080) * 2 * Math.PI) / 48).toBeGreaterThan(18);
  expect(ringAt(camera, 0.6) % 7).toBe(6);
});

test('revealing a band goes the short way, and no way at all if it is in comfortable view', () => {
  expect(zoomToReveal(4, 1.22, 6)).toBe(0);
  expect(zoomToReveal(4, 1.22, 3)).toBe(-1);
  expect(zoomToReveal(4, 1.22, 2)).toBeCloseTo(0.64, 2);
  expect(zoomToReveal(4, 2, 6)).toBeCloseTo(0.75, 2);
});
