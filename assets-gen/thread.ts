import { length, rise } from './curves.ts';
import { enlarge, finestMip, MIDDLE, MIP_START, MIPS, TILE_HEIGHT, TILE_WIDTH, type Tile } from './tile.ts';

// A threaded tile has two ranges of tones: its weave is squeezed into the lower half, and the thread has the upper.
// They cannot be blurred together, so each small copy is painted by itself, with a thread that is still a texel wide.

/** The ways that a thread can leave the middle of a cell, as bits. */
export const Way = { Back: 1, On: 2, Out: 4, In: 8 } as const;
/** The part of a plucked string that a cell holds: the half of a loop that opens, the half that closes, or a whole small one. */
export const Loop = { None: 0, Opens: 1, Closes: 2, Whole: 3 } as const;

/** In cell widths: half the thread, its glow, the shadow that it casts, and a knot. */
const GAUGE = 0.024;
const GLOW = 0.085;
const SHADOW = 0.08;
const KNOT = 0.045;

function swingAt(loop: number, x: number): number {
  if (loop === Loop.Whole) return 0.7 * Math.sin(Math.PI * x);
  return Math.sin((Math.PI / 2) * (loop === Loop.Opens ? x : 1 - x));
}

/** `swing` is how far a string's two strands lie from the middle at their widest. */
export function paintThreaded(tile: Tile, weave: Tile, ways: number, loop: number, swing: number): void {
  const knotted = loop === Loop.None ? ways !== (Way.Back | Way.On) : ways >= Way.Out;
  for (let mip = finestMip; mip < MIPS; mip++) {
    const [width, height] = [TILE_WIDTH >> mip, TILE_HEIGHT >> mip];
    const gauge = Math.max(GAUGE, 0.55 / width);
    const glow = Math.max(GLOW, 1.5 / width);
    for (let column = 0; column < width; column++) {
      const across = (column + 0.5) / width - 0.5;
      const strand = loop === Loop.None ? 0 : swing * swingAt(loop, across + 0.5);
      const runs = loop !== Loop.None || ways & (across < 0 ? Way.Back : Way.On);
      for (let row = 0, texel = MIP_START[mip] + column; row < height; row++, texel += width) {
        const down = (row + 0.5) / width - MIDDLE;
        let away = runs ? Math.abs(Math.abs(down) - strand) : 1;
        if (ways & (down < 0 ? Way.Out : Way.In)) away = Math.min(away, Math.abs(across));
        if (knotted) away = Math.min(away, length(across, down) - KNOT);
        const out = away - gauge;
        if (out >= glow + SHADOW) tile[texel] = weave[texel] >> 1;
        else if (out >= glow) tile[texel] = (weave[texel] >> 1) * rise(glow - 0.04, glow + SHADOW, out);
        else tile[texel] = 128 + 64 * rise(0.7 * glow, 0, out) + 63 * rise(0.5 * gauge, -0.6 * gauge, out);
      }
    }
  }
  enlarge(tile, finestMip);
}
