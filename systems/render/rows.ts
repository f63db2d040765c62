import { clamp } from '../../assets-gen/curves.ts';
import { MIP_START, MIPS, TILE_HEIGHT, TILE_WIDTH } from '../../assets-gen/tile.ts';
import { type Camera, leanAt } from './camera.ts';
import { STRIP_LENGTH, STRIPS } from './zones.ts';

// A row is a thin circle of the tunnel's pixels, or a line of the loom's. All that zoom and turn change is in its
// four numbers, so the table of pixels never has to be made again.

export const MOST_ROWS = 4096;
/** The kernel's angles have this many steps to a turn. */
export const FULL_TURN = 1 << 16;

/** The copy of a tile that suits cells of this many pixels. Very flat or narrow cells are allowed a little shimmer. */
export function mipFor(width: number, height: number): number {
  const across = Math.log2(TILE_WIDTH / width);
  const down = Math.log2(TILE_HEIGHT / height);
  return clamp(Math.floor(Math.max(across, down) - 0.25 * Math.abs(across - down) + 0.15), 0, MIPS - 1);
}

/** Makes a row show `band`, `down` of the way through it, with its column 0 `turns` clockwise of the row's middle. */
export function layRow(
  rows: Uint16Array,
  row: number,
  camera: Camera,
  band: number,
  down: number,
  turns: number,
  mip: number,
): void {
  rows[4 * row + 2] = Math.floor(-FULL_TURN * (turns + leanAt(camera, band, down) / camera.shape.columns));
  rows[4 * row + 1] = (band * STRIPS + Math.floor(down * STRIPS)) * STRIP_LENGTH;
  rows[4 * row] = MIP_START[mip] + Math.floor(down * (TILE_HEIGHT >> mip)) * (TILE_WIDTH >> mip);
  rows[4 * row + 3] = TILE_WIDTH >> mip;
}
