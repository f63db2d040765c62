import { TILE_BITS } from '../../assets-gen/tile.ts';
import { BANDS, bandOf, COLUMNS, columnOf } from '../../components/fixed-geometry.ts';
import { RAMP_BITS } from './ramps.ts';

// A cell is a small grid of zones, and each names a tile and a ramp. So a cell's two sides can show different
// links, and rain can sweep through it, with no blending in the pixel loop.

export const STRIPS = 8;
export const HEM_STRIP = STRIPS - 1;
export const SLIVER_BITS = 2;
export const SLIVERS = 1 << SLIVER_BITS;
const ROUND = COLUMNS * SLIVERS;
/** Every strip is stored twice over, so that an angle plus a turn needs no wrapping. */
export const STRIP_LENGTH = 2 * ROUND;

export const zones = new Int32Array(BANDS * STRIPS * STRIP_LENGTH);

export function zone(slot: number, ramp: number): number {
  return (slot << TILE_BITS) | (ramp << RAMP_BITS);
}

/** Gives `look` to a block of a cell's zones. Each range stops short of its end. */
export function cover(
  cell: number,
  look: number,
  left = 0,
  right = SLIVERS,
  top = 0,
  bottom = HEM_STRIP,
): void {
  const first = bandOf(cell) * STRIPS * STRIP_LENGTH + columnOf(cell) * SLIVERS;
  for (let strip = top; strip < bottom; strip++) {
    for (let sliver = left; sliver < right; sliver++) zones[first + strip * STRIP_LENGTH + sliver] = look;
  }
}

export function repeatStrips(): void {
  for (let at = 0; at < zones.length; at += STRIP_LENGTH) {
    zones.copyWithin(at + ROUND, at, at + ROUND);
  }
}
