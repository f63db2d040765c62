import { length, mix, offWhole, rise } from './curves.ts';
import { cloud } from './noise.ts';
import { HEM, MIDDLE, paint, SOFT, TILE_WIDTH, type Tile, Tone } from './tile.ts';

const BLOCKS = 16;

/** The ordered-dither threshold of a block, 0–1. */
function bayer(x: number, y: number): number {
  let rank = 0;
  for (let bit = 0; bit < 3; bit++) rank = (rank << 2) | ((((x ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
  return (rank + 0.5) / 64;
}

/** One slab of the checker. Dither climbs it as `wet` goes from 0 to 1, and near the end a drop gathers. */
export function paintHaze(tile: Tile, wet: number): void {
  const drop = 0.17 * rise(0.68, 1, wet);
  paint(tile, (x, y) => {
    const blockX = Math.floor(x * BLOCKS);
    const blockY = Math.floor(y * BLOCKS);
    const height = 1 - blockY / BLOCKS / HEM;
    const damp = rise(0.2, -0.5, height - 1.15 * wet) * 0.8 > bayer(blockX, blockY);
    const block = rise(0.04, 0.2, Math.min(offWhole(x * BLOCKS), offWhole(y * BLOCKS)));
    const slab = mix(0.5, 0.27, height) + (damp ? 0.24 * block : 0);
    const edge = offWhole(x);
    const bevelled = (slab + 0.12 * rise(0.06, 0.03, edge)) * rise(0.004, 0.026, edge);
    if (drop === 0) return bevelled;
    const above = Math.max(0, MIDDLE + 0.16 - y);
    const away = length(
      Math.abs(x - 0.5) + 0.3 * above * rise(0, 0.3, above),
      (y - MIDDLE - 0.16) * (above ? 0.4 : 1),
    );
    const shaded = bevelled * mix(0.3, 1, rise(drop, drop * 1.7, away));
    return mix(shaded, Tone.Gleam, rise(drop + SOFT, drop - SOFT, away));
  });
}

export const BLEMISH_CELLS = 5;

/** One cell's `part` of a seed's blemish: an agate in the haze, which no other seed has. */
export function paintBlemish(tile: Tile, haze: Tile, seed: number, part: number): void {
  paint(tile, (x, y, texel) => {
    const along = part + x;
    const out = length((2 * along) / BLEMISH_CELLS - 1, (y - MIDDLE) / HEM / 0.62);
    const height = 0.9 - out + 0.75 * cloud(seed, (along * TILE_WIDTH * 0.7) | 0, (y * TILE_WIDTH * 0.7) | 0);
    const vein = rise(0.26, 0.08, offWhole(height * 4.5));
    const stain = rise(-0.09, -0.03, height) * rise(1.08, 0.98, out);
    return mix(haze[texel] / 255, mix((0.6 * haze[texel]) / 255, Tone.Gleam, vein), stain);
  });
}
