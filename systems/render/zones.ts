import { TILE_BITS, TILE_SIZE } from '../../assets-gen/tile.ts';
import { bandOf, columnOf, type Shaped } from '../../components/geometry.ts';

// A cell is a small grid of zones, and each names a tile and a ramp. So a cell's two sides can show different
// links, and rain can sweep through it, with no blending in the pixel loop.

export const STRIPS = 8;
export const HEM_STRIP = STRIPS - 1;
export const SLIVERS = 4;
/** Room for the widest tunnel. */
export const MOST_COLUMNS = 64;
export const STRIP_LENGTH = MOST_COLUMNS * SLIVERS;

const RAMP_BYTES = 256;

export interface Zoned extends Shaped {
  readonly zones: Int32Array;
}

export function zone(slot: number, ramp: number): number {
  return (slot << TILE_BITS) | ramp;
}

/** Gives `look` to a block of a cell's zones. Each range stops short of its end. */
export function cover(
  grid: Zoned,
  cell: number,
  look: number,
  left = 0,
  right = SLIVERS,
  top = 0,
  bottom = HEM_STRIP,
): void {
  const { zones } = grid;
  const tile = look & -TILE_SIZE;
  const ramp = (look - tile) * RAMP_BYTES;
  const first = bandOf(grid, cell) * STRIPS * STRIP_LENGTH + columnOf(grid, cell) * SLIVERS;
  for (let strip = top; strip < bottom; strip++) {
    for (let sliver = left; sliver < right; sliver++) {
      const at = 2 * (first + strip * STRIP_LENGTH + sliver);
      zones[at] = tile;
      zones[at + 1] = ramp;
    }
  }
}

export function coverHem(grid: Zoned, cell: number, look: number): void {
  cover(grid, cell, look, 0, SLIVERS, HEM_STRIP, STRIPS);
}
