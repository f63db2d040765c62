import { length, mix, offWhole, rise } from './curves.ts';
import { cloud } from './noise.ts';
import { GLEAM, HEM, MIDDLE, paint, TILE_WIDTH, type Tile } from './tile.ts';

const BLOCKS = 13;
/** How far up the slab the beads reach, for the columns of blocks that have them. */
const RUNS: Readonly<Record<number, number>> = { 3: 0.55, 6: 0.9, 9: 0.7 };

/** The ordered-dither threshold of a block, 0–1. */
function bayer(x: number, y: number): number {
  let rank = 0;
  for (let bit = 0; bit < 3; bit++) rank = (rank << 2) | ((((x ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
  return (rank + 0.5) / 64;
}

/**
 * One glazed slab of the checker, which catches the light along its far edge. Dither climbs it as `wet` goes
 * from 0 to 1, and near the end it runs in bright beads.
 */
export function paintHaze(tile: Tile, wet: number): void {
  const running = rise(0.72, 1.02, wet);
  paint(tile, (x, y) => {
    const blockX = Math.floor(x * BLOCKS);
    const blockY = Math.floor(y * BLOCKS);
    const height = 1 - blockY / BLOCKS / HEM;
    const damp = 0.8 * rise(0.4, -0.45, height - wet) > bayer(blockX, blockY);
    const block = rise(0.02, 0.2, Math.min(offWhole(x * BLOCKS), offWhole(y * BLOCKS)));
    const edge = offWhole(x);
    const slab = mix(0.3, 0.6, (y / HEM) ** 1.3) + 0.07 * rise(0, 0.5, edge) + (damp ? 0.17 * block : 0);
    const bevelled = (slab + 0.1 * rise(0.09, 0.04, edge)) * rise(-0.004, 0.04, edge) * rise(-0.04, 0.06, y);
    const run = running * (RUNS[blockX] ?? 0);
    return height < run ? mix(bevelled, mix(GLEAM, 0.8, height / run), block) : bevelled;
  });
}

export const BLEMISH_CELLS = 5;

/** One cell's `part` of a seed's blemish: a faint agate in the glaze, which no other seed has. */
export function paintBlemish(tile: Tile, haze: Tile, seed: number, part: number): void {
  paint(tile, (x, y, texel) => {
    const along = part + x;
    const out = length((2 * along) / BLEMISH_CELLS - 1, (y - MIDDLE) / HEM / 0.62);
    const height = 0.9 - out + 0.75 * cloud(seed, (along * TILE_WIDTH * 0.7) | 0, (y * TILE_WIDTH * 0.7) | 0);
    const vein = rise(0.22, 0.06, offWhole(height * 4));
    const stain = rise(-0.09, -0.03, height) * rise(1.08, 0.98, out);
    return mix(haze[texel] / 255, mix(haze[texel] / 255, 0.1, 0.75 * vein), stain);
  });
}
