import { length, mix, offWhole, rise, TAU } from './curves.ts';
import { chance } from './noise.ts';
import { HEM, paint, SOFT, sketch, TALL, type Tile, toneAt } from './tile.ts';

// How links look. Each seam is a function of the way along it and the distance from its middle line.

type Seam = (under: number, along: number, off: number) => number;

/** Lays a thread of half-width `gauge`, with its shadow, on a point that is `away` from it. */
function thread(under: number, away: number, gauge: number, tone: number): number {
  const shaded = under * mix(0.25, 1, rise(gauge, gauge + 0.028, away));
  return mix(shaded, tone, rise(gauge + SOFT, gauge - SOFT, away));
}

/** No link: the weave ends in a dark selvedge. */
function selvedge(under: number, _along: number, off: number): number {
  return under * rise(0.01, 0.07, Math.abs(off));
}

/** A conductive link: the weave runs on, over a fine seam with a row of tight stitches. */
function stitched(under: number, along: number, off: number): number {
  const seamed = under * mix(0.25, 1, rise(0.004, 0.04, Math.abs(off)));
  const past = Math.max(0, Math.abs(off) - 0.036);
  return thread(seamed, length(offWhole(along * 5.4 + 0.5) / 5.4, past), 0.013, 0.7);
}

/** A strained link: a ragged black gap, with a few thin threads dragged across it. */
function strained(under: number, along: number, off: number): number {
  const gap = 0.085 + 0.1 * offWhole(5 * along + Math.sign(off) / 4) + 0.02 * Math.sin(TAU * 2 * along);
  const torn = under * rise(gap - SOFT, gap + 2 * SOFT, Math.abs(off));
  const hair = rise(0.02, 0.004, offWhole(2 * along + 1.6 * off + 0.5) / 2);
  return Math.max(torn, 0.8 * hair * rise(0.19, 0.13, Math.abs(off)));
}

/** In the order of the links that they show. Moiré has a tile of its own. */
const SEAMS: readonly Seam[] = [selvedge, stitched, strained];

const HEM_MIDDLE = (HEM + TALL) / 2;

/** Weave with the same link on both sides. A cell takes each half from the tile for that side's link. */
export function paintSides(tile: Tile, weave: Tile, link: number): void {
  const seam = SEAMS[link];
  paint(tile, (x, y, texel) => {
    const off = x - Math.round(x);
    return Math.abs(off) > 0.2 ? weave[texel] / 255 : seam(weave[texel] / 255, y + 0.01, off);
  });
}

/** A hem that conducts: the weave runs on into the next band, under a row of cross-stitches. */
export function paintStitchedHem(tile: Tile, weave: Tile): void {
  paint(tile, (x, y, texel) => {
    const off = Math.abs(y - HEM_MIDDLE);
    if (off > 0.14) return weave[texel] / 255;
    const arm = Math.max(Math.abs(offWhole(x * 3 + 0.5) / 3 - 1.25 * off) * 0.62, off - 0.06);
    return thread(weave[texel] / 255, arm, 0.013, 0.82);
  });
}

/** A hem that is tearing from the next band in. */
export function paintStrainedHem(tile: Tile): void {
  paint(tile, (x, y) => strained(0.6, x, 1.5 * (y - HEM_MIDDLE)));
}

const SLICES_PER_WIDTH = 14;

/** A tick can ask for several new moiré tiles at once, so their curves are looked up. */
const CURVE = 256;
const RULING = Float32Array.from({ length: CURVE }, (_, at) => rise(0.3, 0.23, offWhole(at / CURVE)));
const WAVER = Float32Array.from({ length: CURVE }, (_, at) => 0.04 * Math.sin((TAU * at) / CURVE));

function lookUp(curve: Float32Array, turns: number): number {
  return curve[((turns + 1) * CURVE) & (CURVE - 1)];
}

/**
 * Both weaves at once, each under a ruling that its own figure bends. The two rulings beat: white where they
 * meet, red and cyan where they part. `glitch` (0–1) drives them further apart, and drags the strip in slices.
 */
export function paintMoire(tile: Tile, weave: Tile, other: Tile, glitch: number): void {
  sketch(tile, (x, y) => {
    const slid = x + (chance(1, y * SLICES_PER_WIDTH) - 0.5) * 0.3 * glitch;
    const first = toneAt(weave, slid, y);
    const second = toneAt(other, slid, y);
    const line = 3 * slid + 3 * y;
    const apart = 0.05 + 0.1 * glitch + lookUp(WAVER, slid);
    const ruled =
      0.42 * lookUp(RULING, line + 0.2 * first + apart) + 0.76 * lookUp(RULING, line + 0.2 * second - apart);
    return Math.max(ruled, 0.14 * (first + second));
  });
}
