import { expect, test } from 'vitest';
import { paintFace } from '../../assets-gen/faces.ts';
import { MAZE_SIZE, maze } from '../../assets-gen/maze.ts';
import { paintFalling, paintRain } from '../../assets-gen/rain.ts';
import { MIP_START, MIPS, TILE_HEIGHT, TILE_SIZE, TILE_WIDTH } from '../../assets-gen/tile.ts';
import { paintVortex } from '../../assets-gen/vortex.ts';
import { paintGrain, paintWeave } from '../../assets-gen/weave.ts';

const ALIGNMENTS = [0, 1, 2, 3, 4, 5, 6, 7];
const FULL_SIZE = TILE_WIDTH * TILE_HEIGHT;

function painted(painter, ...details) {
  const tile = new Uint8Array(TILE_SIZE);
  painter(tile, ...details);
  return tile;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const column = (tile, x) => Array.from({ length: TILE_HEIGHT }, (_, y) => tile[y * TILE_WIDTH + x]);
const apart = (a, b) => mean(Array.from(a, (tone, at) => Math.abs(tone - b[at])));
const fullSize = (tile) => tile.slice(0, FULL_SIZE);
const mirrored = (tile) => fullSize(tile).map((_, texel) => tile[texel ^ (TILE_WIDTH - 1)]);

/** The direction of a tile's stripes, 0–180°, from its gradients. */
function grainOf(tile) {
  let [cos, sin] = [0, 0];
  for (let texel = TILE_WIDTH; texel < FULL_SIZE - TILE_WIDTH; texel++) {
    const across = tile[texel + 1] - tile[texel - 1];
    const down = tile[texel + TILE_WIDTH] - tile[texel - TILE_WIDTH];
    cos += down * down - across * across;
    sin += 2 * across * down;
  }
  return (90 * Math.atan2(sin, cos)) / Math.PI;
}

test.each(ALIGNMENTS)('cloth %i runs on from one cell into the next', (alignment) => {
  const tile = painted(paintWeave, alignment);
  const steps = Array.from({ length: TILE_WIDTH }, (_, x) =>
    apart(column(tile, x), column(tile, (x + 1) % TILE_WIDTH)),
  );
  expect(steps.pop()).toBeLessThan(1.2 * Math.max(...steps));
});

test('each comb turns the grain by a sixteenth, and 7 comes round to 0', () => {
  const grains = ALIGNMENTS.map((alignment) =>
    grainOf(painted(paintGrain, painted(paintWeave, alignment), alignment, 1)),
  );
  for (const alignment of ALIGNMENTS) {
    expect((grains[(alignment + 1) % 8] - grains[alignment] + 360) % 180).toBeCloseTo(22.5, -0.6);
  }
});

test('the small copies of a tile keep its lightness', () => {
  const tile = painted(paintWeave, 2);
  for (let mip = 1; mip < MIPS; mip++) {
    const copy = tile.slice(MIP_START[mip], MIP_START[mip] + (FULL_SIZE >> (2 * mip)));
    expect(Math.abs(mean(copy) - mean(fullSize(tile)))).toBeLessThan(5);
  }
});

test('a face is its own mirror image, differs by seed, and spreads as it forms', () => {
  const bare = new Uint8Array(TILE_SIZE);
  const face = (seed, part, formed = 1) => painted(paintFace, bare, seed, part, formed);
  expect(mirrored(face(12345, 0))).toEqual(fullSize(face(12345, 0)));
  expect(mirrored(face(12345, -1))).toEqual(fullSize(face(12345, 1)));
  expect(apart(face(12345, 0), face(999, 0))).toBeGreaterThan(25);
  expect(mean(face(12345, 0, 0.15))).toBeLessThan(mean(face(12345, 0)) / 2);
});

test('rain falls inward, and comes round after one cell', () => {
  const rain = painted(paintRain);
  expect(painted(paintFalling, rain, 3, 0)).toEqual(rain);
  expect(column(painted(paintFalling, rain, 0.25, 0), 12).slice(48)).toEqual(column(rain, 12).slice(0, -48));
});

test('vortices of opposite chirality are mirror images', () => {
  expect(mirrored(painted(paintVortex, 1, 1))).toEqual(fullSize(painted(paintVortex, -1, 1)));
  expect(apart(painted(paintVortex, 1, 1), painted(paintVortex, -1, 1))).toBeGreaterThan(20);
});

test.each([0, 1, 2])('maze %i joins all its rooms with no loop', (seed) => {
  const walls = maze(seed);
  const reached = new Set([MAZE_SIZE + 1]);
  for (const at of reached)
    for (const by of [1, -1, MAZE_SIZE, -MAZE_SIZE]) if (!walls[at + by]) reached.add(at + by);
  expect([reached.size, walls.filter((wall) => !wall).length]).toEqual([31, 31]);
});
