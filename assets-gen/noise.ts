import { mix, rise } from './curves.ts';

/** A number in [0, 1) that depends on nothing but these three whole numbers. */
export function chance(seed: number, a: number, b = 0): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(a + 1, 0x85ebca6b) ^ Math.imul(b + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return (bits >>> 8) / 0x100_0000;
}

const SHEET = 256;
const SHEET_MASK = SHEET - 1;

function swell(x: number, y: number, knots: number): number {
  const across = (x * knots) / SHEET;
  const down = (y * knots) / SHEET;
  const left = Math.floor(across);
  const top = Math.floor(down);
  const right = (left + 1) % knots;
  const bottom = (top + 1) % knots;
  const share = rise(left, left + 1, across);
  return mix(
    mix(chance(knots, left, top), chance(knots, right, top), share),
    mix(chance(knots, left, bottom), chance(knots, right, bottom), share),
    rise(top, top + 1, down),
  );
}

// One sheet that wraps both ways. Two seeded cuts of it, added, are as good as fresh noise and far cheaper.
// Each point is worked out when it is first wanted.
const sheet = new Float32Array(SHEET * SHEET);

function sheetAt(at: number): number {
  const x = at & SHEET_MASK;
  const y = Math.floor(at / SHEET);
  sheet[at] ||= 0.62 * swell(x, y, 5) + 0.28 * swell(x, y, 11) + 0.1 * swell(x, y, 23) - 0.5;
  return sheet[at];
}

/** Smooth noise around 0, mostly within ±0.5, at whole texels. The low 20 bits of `seed` pick the cuts. */
export function cloud(seed: number, x: number, y: number): number {
  const first = ((y + (seed >> 5) * 8) & SHEET_MASK) * SHEET + ((x + seed * 8) & SHEET_MASK);
  const second = ((x + (seed >> 15) * 8) & SHEET_MASK) * SHEET + (((seed >> 10) * 8 - y) & SHEET_MASK);
  return sheetAt(first) + sheetAt(second);
}
