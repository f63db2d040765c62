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

/** The largest copy that is worked out. Any larger one only repeats its texels. */
export let finestMip = 0;

/** The tiles that `work` paints take a sixteenth of the time, and suit only a small picture. */
export function drafting<Result>(work: () => Result): Result {
  finestMip = 2;
  try {
    return work();
  } finally {
    finestMip = 0;
  }
}

export function paint(tile: Tile, shader: Shader, mip = finestMip): void {
  const [width, height] = [TILE_WIDTH >> mip, TILE_HEIGHT >> mip];
  for (let row = 0, at = MIP_START[mip]; row < height; row++) {
    for (let across = 0; across < width; across++) {
      const texel = (row * TILE_WIDTH + across) << mip;
      tile[at++] = clamp(shader((across + 0.5) / width, (row + 0.5) / width, texel)) * 255;
    }
  }
  enlarge(tile, mip);
  shrink(tile, mip + 1);
}

/** Paints in blocks of four texels, for a quarter of the work. It suits a tile that shows only in passing. */
export function sketch(tile: Tile, shader: Shader): void {
  paint(tile, shader, Math.max(1, finestMip));
}

/** Makes the copies that are larger than this one. */
export function enlarge(tile: Tile, smallMip: number): void {
  for (let mip = smallMip; mip > 0; mip--) {
    const width = TILE_WIDTH >> mip;
    for (let from = MIP_START[mip], to = MIP_START[mip - 1]; from < MIP_START[mip + 1]; to += 2 * width) {
      for (let across = 0; across < width; across++, to += 2) tile[to] = tile[to + 1] = tile[from++];
      tile.copyWithin(to, to - 2 * width, to);
    }
  }
}

/** The tone at a point, which wraps round both ways. */
export function toneAt(tile: Tile, x: number, y: number): number {
  const row = (((y + TALL) * TILE_WIDTH) | 0) % TILE_HEIGHT;
  return tile[row * TILE_WIDTH + (((x + 1) * TILE_WIDTH) & (TILE_WIDTH - 1))] / 255;
}

/** Makes the small copies, each through a 1-3-3-1 filter: a plain average leaves the throat sparkling. */
function shrink(tile: Tile, firstMip: number): void {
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
