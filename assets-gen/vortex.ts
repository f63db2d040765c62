import { length, mix, rise, TAU } from './curves.ts';
import { MIDDLE, shrink, TILE_HEIGHT, TILE_WIDTH, type Tile } from './tile.ts';

// A vortex is a small tunnel of its own: a spiral checker with a light at the end.
// It is painted every frame, so all that does not turn is worked out once.

const TEXELS = TILE_WIDTH * TILE_HEIGHT;
const ARMS = 4;
const STEPS = 256;
/** The radius of a storm that is spent and of one that is full, in cell widths. */
const SMALLEST = 0.17;
const LARGEST = 0.62;

const arm = new Uint8Array(TEXELS);
const ring = new Uint8Array(TEXELS);
const radius = new Uint8Array(TEXELS);
for (let texel = 0; texel < TEXELS; texel++) {
  const x = ((texel % TILE_WIDTH) + 0.5) / TILE_WIDTH - 0.5;
  const y = (Math.floor(texel / TILE_WIDTH) / TILE_WIDTH - MIDDLE) * 0.88;
  const out = length(x, y);
  arm[texel] = STEPS * ((ARMS * Math.atan2(y, x)) / TAU + 1.3 * Math.log(out));
  ring[texel] = STEPS * 1.25 * Math.log(out);
  radius[texel] = STEPS * out;
}

const square = Float32Array.from({ length: STEPS }, (_, step) =>
  Math.tanh(4.5 * Math.sin((TAU * step) / STEPS)),
);
/** By radius, for the storm being painted: the mean tone, and how far the checker swings it. */
const middle = new Uint8Array(STEPS);
const swing = new Uint8Array(STEPS);

/** A vortex of `size` 0–1, once `turned` arms have passed. A `chirality` of +1 turns clockwise, and −1 is its mirror. */
export function paintVortex(tile: Tile, chirality: number, size: number, turned: number): void {
  const edge = mix(SMALLEST, LARGEST, size);
  for (let step = 0; step < STEPS; step++) {
    const out = step / STEPS / edge;
    const light = rise(0.32, 0.04, out);
    const wall = mix(0.03, 0.46, rise(1.1, 0.85, out));
    middle[step] = 255 * mix(wall, 1, light);
    swing[step] = 255 * wall * 0.92 * (1 - light);
  }
  const spun = Math.floor(turned * STEPS) % STEPS;
  const sunk = Math.floor((turned * STEPS) / ARMS) % STEPS;
  const mirror = chirality > 0 ? 0 : TILE_WIDTH - 1;
  for (let texel = 0; texel < TEXELS; texel++) {
    const checker = square[(arm[texel] - spun) & (STEPS - 1)] * square[(ring[texel] + sunk) & (STEPS - 1)];
    tile[texel ^ mirror] = middle[radius[texel]] + swing[radius[texel]] * checker;
  }
  shrink(tile);
}
