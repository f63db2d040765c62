import { length, mix, offWhole, rise, TAU } from './curves.ts';
import { chance } from './noise.ts';
import { HEM, paint, SOFT, TALL, type Tile, Tone, toneAt } from './tile.ts';

// How links look. Each seam is a function of the way along it and the distance from its middle line.

type Seam = (under: number, along: number, off: number) => number;

/** Lays a thread of half-width `gauge`, with its shadow, on a point that is `away` from it. */
function thread(under: number, away: number, gauge: number): number {
  const shaded = under * mix(0.25, 1, rise(gauge, gauge + 0.04, away));
  return mix(shaded, Tone.Gleam, rise(gauge + SOFT, gauge - SOFT, away));
}

/** No link: the cloth ends in a dark selvedge. */
function selvedge(under: number, _along: number, off: number): number {
  return under * rise(0.01, 0.07, Math.abs(off));
}

/** A conductive link: the cloth runs on, under short, tight stitches. */
function stitched(under: number, along: number, off: number): number {
  const past = Math.max(0, Math.abs(off) - 0.055);
  return thread(under, length(offWhole(along * 3 + 0.5) / 3, past), 0.024);
}

/** A strained link: a ragged black gap, with one thin thread dragged to and fro across it. */
function strained(under: number, along: number, off: number): number {
  const gap = 0.1 + 0.04 * Math.sin(TAU * 5 * along) * Math.sin(TAU * 2 * along);
  const torn = under * rise(gap - SOFT, gap + 2 * SOFT, Math.abs(off));
  return thread(torn, 0.8 * Math.abs(off - 0.36 * (offWhole(along * 2) - 0.25)), 0.011);
}

/** In the order of the links that they show. Moiré has a tile of its own. */
const SEAMS: readonly Seam[] = [selvedge, stitched, strained];

const HEM_MIDDLE = (HEM + TALL) / 2;

/** Cloth with the same link on both sides. A cell takes each half from the tile for that side's link. */
export function paintSides(tile: Tile, cloth: Tile, link: number): void {
  const seam = SEAMS[link];
  paint(tile, (x, y, texel) => {
    const off = x - Math.round(x);
    return Math.abs(off) > 0.2 ? cloth[texel] / 255 : seam(cloth[texel] / 255, y + 0.01, off);
  });
}

/** A hem that is stitched or strained to the next band in. */
export function paintHem(tile: Tile, cloth: Tile, link: number): void {
  const seam = SEAMS[link];
  paint(tile, (x, y, texel) => (y < HEM - 0.1 ? 0 : seam((0.8 * cloth[texel]) / 255, x, y - HEM_MIDDLE)));
}

/** A hem with no link: a lit rail over a drop. The seam of the loop has teeth. */
export function paintRail(tile: Tile, toothed: number): void {
  paint(tile, (x, y) => {
    const down = (y - HEM) / (TALL - HEM);
    const rail = rise(0.24, 0.06, Math.abs(down - 0.28));
    const tooth = toothed * rise(0.08, -0.08, down - 0.3 - 1.3 * offWhole(x * 3)) * rise(0.1, 0.3, down);
    return Math.max(0.85 * rail, 0.6 * tooth, 0.25 * rise(1, 0.3, down));
  });
}

const SLICES_PER_WIDTH = 14;

/** Both cloths at once, each in its own part of the ramp, in slices that `glitch` (0–1) drags apart. */
export function paintMoire(tile: Tile, cloth: Tile, other: Tile, glitch: number): void {
  paint(tile, (x, y) => {
    const drag = (chance(1, y * SLICES_PER_WIDTH) - 0.5) * 0.45 * glitch;
    const apart = 0.03 + 0.07 * glitch;
    const first = rise(0.3, 0.5, toneAt(cloth, x + drag - apart, y));
    const second = rise(0.3, 0.5, toneAt(other, x + drag + apart, y * 1.15));
    return (0.08 + 0.3 * first + 0.62 * second) * mix(0.8, 1, 2 * offWhole(y * SLICES_PER_WIDTH));
  });
}
