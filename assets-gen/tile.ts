import { clamp } from './curves.ts';

/**
 * One cell's pattern as tones, 0–255, which a ramp turns into colours. Rows run inward and texels clockwise.
 * The full-size picture comes first, then ever smaller blurred copies for the distant rings.
 */
export type Tile = Uint8Array;

export const TILE_WIDTH = 128;
export const TILE_HEIGHT = 192;
export const TILE_BITS = 15;
export const TILE_SIZE = 1 << TILE_BITS;
export const MIPS = 6;
/** Where each copy starts. */
export const MIP_START = [0, 24576, 30720, 32256, 32640, 32736];

/** Painters measure in cell widths, so a cell is this tall. */
export const TALL = TILE_HEIGHT / TILE_WIDTH;
/** The last eighth of a cell is its hem, which shows the inward link. */
export const HEM = (TALL * 7) / 8;
export const MIDDLE = HEM / 2;
/** Half the width of an edge that looks sharp and does not shimmer. */
export const SOFT = 1.1 / TILE_WIDTH;

/** The top tone. A ramp has five colours, a quarter apart: shadow, ground, body, ink and gleam. */
export const GLEAM = 1;

/** Gives the tone, 0–1, at a point of the cell. `texel` finds the same point in another tile. */
export type Shader = (x: number, y: number, texel: number) => number;

export function paint(tile: Tile, shader: Shader): void {
  for (let row = 0, texel = 0; row < TILE_HEIGHT; row++) {
    for (let across = 0; across < TILE_WIDTH; across++, texel++) {
      tile[texel] = clamp(shader((across + 0.5) / TILE_WIDTH, (row + 0.5) / TILE_WIDTH, texel)) * 255;
    }
  }
  shrink(tile);
}

/** Paints in blocks of four texels, for a quarter of the work. It suits a tile that shows only in passing. */
export function sketch(tile: Tile, shader: Shader): void {
  let small = MIP_START[1];
  for (let row = 0; row < TILE_HEIGHT; row += 2) {
    for (let across = 0, texel = row * TILE_WIDTH; across < TILE_WIDTH; across += 2, texel += 2) {
      const tone = clamp(shader((across + 1) / TILE_WIDTH, (row + 1) / TILE_WIDTH, texel)) * 255;
      tile[small++] = tone;
      tile[texel] = tone;
      tile[texel + 1] = tone;
    }
    tile.copyWithin((row + 1) * TILE_WIDTH, row * TILE_WIDTH, (row + 1) * TILE_WIDTH);
  }
  shrink(tile, 2);
}

/** The tone at a point, which wraps round both ways. */
export function toneAt(tile: Tile, x: number, y: number): number {
  const row = (((y + TALL) * TILE_WIDTH) | 0) % TILE_HEIGHT;
  return tile[row * TILE_WIDTH + (((x + 1) * TILE_WIDTH) & (TILE_WIDTH - 1))] / 255;
}

/** Makes the small copies, each through a 1-3-3-1 filter: a plain average leaves the throat sparkling. */
function shrink(tile: Tile, firstMip = 1): void {
  for (let mip = firstMip; mip < MIPS; mip++) {
    const from = MIP_START[mip - 1];
    const width = TILE_WIDTH >> (mip - 1);
    const height = TILE_HEIGHT >> (mip - 1);
    let to = MIP_START[mip];
    for (let row = 0; row < height; row += 2) {
      const above = from + Math.max(0, row - 1) * width;
      const upper = from + row * width;
      const lower = upper + width;
      const below = from + Math.min(height - 1, row + 2) * width;
      let second = tile[above] + 3 * (tile[upper] + tile[lower]) + tile[below];
      let first = second;
      for (let x = 1; x < width; x += 2) {
        const next = Math.min(width - 1, x + 1);
        const third = tile[above + x] + 3 * (tile[upper + x] + tile[lower + x]) + tile[below + x];
        const fourth =
          tile[above + next] + 3 * (tile[upper + next] + tile[lower + next]) + tile[below + next];
        tile[to++] = (first + 3 * (second + third) + fourth + 32) >> 6;
        first = third;
        second = fourth;
      }
    }
  }
}
