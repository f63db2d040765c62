import { length, mix, rise, TAU } from './curves.ts';
import { MIDDLE, shrink, TILE_HEIGHT, TILE_WIDTH, type Tile } from './tile.ts';

// A vortex is a small tunnel of its own: a spiral checker with a light at the end.
// It is painted every frame, so all that does not turn is worked out once.

const TEXELS = TILE_WIDTH * TILE_HEIGHT;
const ARMS = 4;
const STEPS = 256;

const arm = new Uint8Array(TEXELS);
const ring = new Uint8Array(TEXELS);
const middle = new Uint8Array(TEXELS);
const swing = new Uint8Array(TEXELS);
for (let texel = 0; texel < TEXELS; texel++) {
  const x = ((texel % TILE_WIDTH) + 0.5) / TILE_WIDTH - 0.5;
  const y = (Math.floor(texel / TILE_WIDTH) / TILE_WIDTH - MIDDLE) * 0.82;
  const out = length(x, y);
  const light = rise(0.17, 0.02, out);
  const wall = mix(0.14, 0.45, rise(0.74, 0.46, out));
  arm[texel] = STEPS * ((ARMS * Math.atan2(y, x)) / TAU + 1.3 * Math.log(out));
  ring[texel] = STEPS * 1.25 * Math.log(out);
  middle[texel] = 255 * mix(wall, 1, light);
  swing[texel] = 255 * wall * 0.92 * (1 - light);
}

const square = Float32Array.from({ length: STEPS }, (_, step) =>
  Math.tanh(4.5 * Math.sin((TAU * step) / STEPS)),
);

/** The vortex once `turned` arms have passed. A `chirality` of +1 turns clockwise, and −1 is its mirror. */
export function paintVortex(tile: Tile, chirality: number, turned: number): void {
  const spun = Math.floor(turned * STEPS) % STEPS;
  const sunk = Math.floor((turned * STEPS) / ARMS) % STEPS;
  const mirror = chirality > 0 ? 0 : TILE_WIDTH - 1;
  for (let texel = 0; texel < TEXELS; texel++) {
    const checker = square[(arm[texel] - spun) & (STEPS - 1)] * square[(ring[texel] + sunk) & (STEPS - 1)];
    tile[texel ^ mirror] = middle[texel] + swing[texel] * checker;
  }
  shrink(tile);
}
