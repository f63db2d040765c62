import { fraction, length, mix, rise, TAU } from './curves.ts';
import { MIDDLE, paint, SOFT, shrink, TILE_HEIGHT, TILE_WIDTH, type Tile } from './tile.ts';

// A vortex is a small tunnel of its own: a spiral checker with a light at the end.
// It is painted every frame, so all that does not turn is worked out once.

const TEXELS = TILE_WIDTH * TILE_HEIGHT;
const ARMS = 4;
const STEPS = 256;
/** A vortex is taller than it is wide, as its cell is. */
const SQUEEZE = 0.76;
/** In cell widths: the radius of a vortex that is spent, of one that is full, and of the ring round it. */
const SMALLEST = 0.13;
const LARGEST = 0.42;
const RING = 0.45;

const arm = new Uint8Array(TEXELS);
const ring = new Uint8Array(TEXELS);
const middle = new Uint8Array(TEXELS);
const swing = new Uint8Array(TEXELS);
for (let texel = 0; texel < TEXELS; texel++) {
  const x = ((texel % TILE_WIDTH) + 0.5) / TILE_WIDTH - 0.5;
  const y = (Math.floor(texel / TILE_WIDTH) / TILE_WIDTH - MIDDLE) * SQUEEZE;
  const out = length(x, y);
  const light = rise(0.14, 0.02, out);
  arm[texel] = STEPS * ((ARMS * Math.atan2(y, x)) / TAU + 1.3 * Math.log(out));
  ring[texel] = STEPS * 1.25 * Math.log(out);
  middle[texel] = 255 * mix(0.46, 1, light);
  swing[texel] = 255 * 0.38 * (1 - light);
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

/** The frame of a vortex with `life` (0–1) left: a ring that runs down like a clock, round a hole that shrinks. */
export function paintLife(tile: Tile, life: number): void {
  const hole = mix(SMALLEST, LARGEST, life ** 0.8);
  paint(tile, (x, y) => {
    const [across, down] = [x - 0.5, (y - MIDDLE) * SQUEEZE];
    const out = length(across, down);
    if (out < hole) return 0;
    const lit = fraction(Math.atan2(across, -down) / TAU) < life;
    const gauge = lit ? 0.042 : 0.016;
    return mix(0.06, lit ? 0.92 : 0.36, rise(gauge + SOFT, gauge - SOFT, Math.abs(out - RING)));
  });
}

/** A vortex seen through the hole in its frame. It runs every frame, so it takes four texels at a time. */
export function paintLivingVortex(out: Int32Array, frames: Int32Array, vortices: Int32Array): void {
  for (let at = 0; at < out.length; at++) {
    const four = frames[at];
    // The top bit of each byte says whether its tone is 8 or more.
    const solid = ((((four & 0x7f7f7f7f) + 0x78787878) | four) >>> 7) & 0x01010101;
    out[at] = four | (vortices[at] & ~Math.imul(solid, 0xff));
  }
}
