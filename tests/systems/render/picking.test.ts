import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bandOf, cellAt, columnOf, NOWHERE } from '../../../components/geometry.ts';
import { inward } from '../../../components/topology.ts';
import { cells } from '../../../components/world.ts';
import { becomeRain } from '../../../systems/phase-changes.ts';
import { BEND, mouthOf, pick, ringAt } from '../../../systems/render/camera.ts';
import { loomLaps, pickOnLoom } from '../../../systems/render/loom.ts';
import { renderLoom } from '../../../systems/render/render.ts';
import { lapOf, mainRing, outlineOf, spotOf, zoomToReveal } from '../../../systems/render/spots.ts';
import { sceneOf } from '../../../systems/render/sync-scene.ts';
import { board } from '../../support/board.ts';
import { between, drawnBy, frameOf, PLAIN, pickAt, turnedShapes } from './frames.ts';

const BOX = { left: 30, top: 10, width: 1280, height: 720 };
const NUDGES = [-2.2, 0, 2.2].flatMap((x) => [-2.2, 0, 2.2].map((y) => [x, y]));
const shares = between(0, 0.999);

function pickIn(camera, { x, y }) {
  const mouth = mouthOf(BOX.width, BOX.height);
  return pick(camera, (x - BOX.left - BOX.width / 2) / mouth, (y - BOX.top - BOX.height / 2) / mouth);
}

const cellOf = (world, share) => cells(world)[Math.floor(share * world.shape.cells)];

/** A torrent is the only thing on an empty board whose own red is strong. Its glow on the walls is far fainter. */
function expectTorrentAt(cell, before, after, picks) {
  const all = [...after.pixels.keys()];
  const reddened = (at) => after.bytes[4 * at] - before.bytes[4 * at];
  const strays = all.filter((at) => reddened(at) > 110 && !NUDGES.some((by) => picks(at, by) === cell));
  expect(strays).toEqual([]);
  // Its darts are bright, and its ground is dark.
  const picked = all.filter((at) => picks(at, [0, 0]) === cell);
  expect(picked.filter((at) => reddened(at) > 10).length).toBeGreaterThan(0.6 * picked.length);
  expect(picked.some((at) => reddened(at) > 110)).toBe(true);
}

test('in any shape, a cell is drawn where picking finds it, on every lap', () => {
  fc.assert(
    fc.property(
      turnedShapes,
      between(0, 1.5),
      fc.integer({ min: -3, max: 3 }),
      shares,
      (turned, sunk, laps, share) => {
        const { world } = board({}, turned);
        const cell = cellOf(world, share);
        const zoom = bandOf(world, cell) - sunk + laps * world.shape.bands;
        const before = frameOf(sceneOf(world, PLAIN, zoom), 301, 240);
        becomeRain(world, cell, 0.6, true);
        const scene = sceneOf(world, PLAIN, zoom);
        const after = frameOf(scene, 301, 240);
        expectTorrentAt(cell, before, after, (at, by) => pickAt(scene, after, at, by));
      },
    ),
    { seed: 3, numRuns: 16 },
  );
});

test('in any shape, the loom draws a cell where it picks it, and its spot is there', () => {
  fc.assert(
    fc.property(turnedShapes, between(-20, 20), between(-99, 99), shares, (turned, band, column, share) => {
      const { world } = board({}, turned);
      const view = { band, bands: world.shape.bands + 1, column, columns: world.shape.columns + 2 };
      const box = { left: 0, top: 0, width: 480, height: 110 };
      const loom = () => drawnBy((screen) => renderLoom(screen, sceneOf(world), view), box.width, box.height);
      const { camera } = sceneOf(world);
      const picks = (x, y) => pickOnLoom(camera, view, x / box.width, y / box.height);
      const cell = cellOf(world, share);
      const before = loom();
      becomeRain(world, cell, 0.6, true);
      expectTorrentAt(cell, before, loom(), (at, [x, y]) =>
        picks((at % box.width) + 0.5 + x, Math.floor(at / box.width) + 0.5 + y),
      );
      const spots = loomLaps(camera, view, box, bandOf(world, cell)).map((lap) =>
        lap(columnOf(world, cell) + 0.5, 0.5),
      );
      expect(new Set(spots.map(({ x, y }) => picks(x, y)))).toEqual(new Set([cell, NOWHERE]));
    }),
    { seed: 5, numRuns: 8 },
  );
});

test('in any shape, a cell is picked at its own spot, which is on screen and inside its outline', () => {
  fc.assert(
    fc.property(turnedShapes, between(-30, 30), between(1.22, 1.32), shares, (turned, zoom, depth, share) => {
      const { world } = board({}, turned);
      const { camera } = sceneOf(world, { ...PLAIN, depth }, zoom);
      const cell = cellOf(world, share);
      const spot = spotOf(camera, BOX, cell);
      expect(pickIn(camera, spot)).toBe(cell);
      expect(Math.abs(spot.y - BOX.top - BOX.height / 2)).toBeLessThanOrEqual(BOX.height / 2);
      for (const [x, y] of outlineOf(camera, BOX, cell)) {
        expect(pickIn(camera, { x: (x + spot.x) / 2, y: (y + spot.y) / 2 })).toBe(cell);
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('in any shape, all along its inner edge a cell meets the one that the rules call inward, across the seam too', () => {
  fc.assert(
    fc.property(turnedShapes, (turned) => {
      const { world } = board({}, turned);
      const { camera } = sceneOf(world, PLAIN, 0);
      const misses = cells(world).filter((cell) => {
        const lap = lapOf(camera, BOX, bandOf(world, cell));
        return [0.03, 0.97].some(
          (across) => pickIn(camera, lap(columnOf(world, cell) + across, 1.002)) !== inward(world, cell),
        );
      });
      expect(misses).toEqual([]);
    }),
    { seed: 6, numRuns: 12 },
  );
});

test('a point asks for the lap nearest to it', () => {
  const { camera } = sceneOf(board({}).world);
  const near = { x: BOX.left + BOX.width / 2 + 70, y: BOX.top + BOX.height / 2 - 57 };
  const cell = pickIn(camera, near);
  expect(spotOf(camera, BOX, cell, near).x).toBeCloseTo(near.x, -1.2);
  expect(spotOf(camera, BOX, cell).width).toBeGreaterThan(3.9 * spotOf(camera, BOX, cell, near).width);
});

test('the throat and points that are no numbers hold no cell', () => {
  const { camera } = sceneOf(board({}).world);
  for (const x of [0, 0.03, Number.NaN, Infinity]) expect(pick(camera, x, -BEND)).toBe(NOWHERE);
});

test.each([
  [4, 24, 36],
  [7, 48, 18],
  [11, 48, 14],
  [11, 64, 10],
])(
  '%i×%i starts with its whole lap in view, and no cell under %i px wide at 1080p',
  (bands, columns, least) => {
    const { world } = board({}, { shape: { bands, columns } });
    const { camera } = sceneOf(world);
    const box = { left: 0, top: 0, width: 1920, height: 1080 };
    for (let band = 0; band < bands; band++) {
      expect(mainRing(camera, band)).toBeGreaterThanOrEqual(ringAt(camera, 1));
      expect(spotOf(camera, box, cellAt(world, band, 0)).width).toBeGreaterThan(least);
      expect(lapOf(camera, box, mainRing(camera, band))(0, 0.5).width).toBeGreaterThan(least);
    }
  },
);

test('revealing a band goes the short way, and no way at all if it is in comfortable view', () => {
  const { camera } = sceneOf(board({}).world);
  expect(zoomToReveal(camera, 4, 6)).toBe(0);
  expect(zoomToReveal(camera, 4, 3)).toBe(-1);
  expect(zoomToReveal(camera, 4, 2)).toBeCloseTo(0.64, 2);
  expect(zoomToReveal({ ...camera, depth: 2 }, 4, 6)).toBeCloseTo(0.75, 2);
});
