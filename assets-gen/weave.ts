import { clamp, fraction, length, mix, offWhole, rise, TAU } from './curves.ts';

import { paint, SOFT, TALL, type Tile } from './tile.ts';

// Eight weaves, each with its own motif, and each with its grain a sixteenth of a turn from the last.
// So one comb apart looks nearly parallel, 7 comes round to 0, and opposites cross at right angles.

/** Stands for the look of weave that does not show its own. */
export const FELT = 8;

/** Positive inside the figure, up to 1. `cord` counts the cords across the grain, `run` the repeats along it. */
type Motif = (cord: number, run: number) => number;

/** An arch from 0 to 1 and back, once for each whole number. */
function arch(value: number): number {
  const share = fraction(value);
  return 4 * share * (1 - share);
}

function waves(cord: number, run: number): number {
  return 0.2 + 0.8 * Math.cos(TAU * (cord + 0.26 * Math.sin(TAU * run)));
}

function rope(cord: number, run: number): number {
  return 1.7 * arch(cord) * arch(run + 1.2 * fraction(cord)) ** 0.6 - 0.7;
}

function beads(cord: number, run: number): number {
  const bead = 1 - 5.6 * (offWhole(cord) ** 2 + 0.72 * offWhole(run) ** 2);
  return Math.max(bead, 0.35 - 4 * length(offWhole(cord + 0.5), offWhole(run + 0.5)));
}

function lozenges(cord: number, run: number): number {
  const out = offWhole(cord) + 0.9 * offWhole(run);
  return Math.max(1 - 55 * (out - 0.41) ** 2, 1 - 40 * out * out);
}

function zigzag(cord: number, run: number): number {
  return 1 - 13 * offWhole(cord + 1.1 * offWhole(run)) ** 2;
}

function scales(cord: number, run: number): number {
  const out = length(fraction(cord) * 0.6, offWhole(run));
  return Math.max(1 - 95 * (out - 0.43) ** 2, 1 - 18 * out * out);
}

function basket(cord: number, run: number): number {
  const along = run + Math.floor(cord) / 2;
  const warp = Math.min(1.75 * arch(cord) - 0.75, 3.2 * arch(along) - 1.5);
  return Math.max(warp, 0.4 - 60 * offWhole(along) ** 2);
}

function braid(cord: number, run: number): number {
  const sway = 0.23 * Math.sin(TAU * run);
  return 1 - 40 * Math.min(offWhole(cord + sway), offWhole(cord - sway)) ** 2;
}

/** Cords and repeats per cell width, across and inward. Those across are whole, so that an arc is seamless. */
type Lattice = readonly [cordsAcross: number, cordsInward: number, runsAcross: number, runsInward: number];

export const WEAVE_NAMES = ['wave', 'rope', 'bead', 'lozenge', 'zigzag', 'scale', 'brick', 'braid'];

const WEAVES: readonly (readonly [Motif, Lattice])[] = [
  [waves, [0, 3.05, 1, 0]],
  [rope, [1, 2.41, 1, -0.9]],
  [beads, [2, 2, 2, -2]],
  [lozenges, [2, 0.83, 0, -1.25]],
  [zigzag, [2, 0, 0, -1.9]],
  [scales, [2, -0.83, -1, -1.3]],
  [basket, [2, -2, -1, -1]],
  [braid, [1, -2.41, -1, -0.41]],
];

/** A band of weave is a bolster: it catches the light along its middle. */
function bolster(y: number): number {
  return mix(0.6, 1.08, arch(0.06 + (0.84 * y) / TALL));
}

/** Raises a figure into satin, lit from the throat. `lit` is the same figure a step nearer the light. */
function embroider(figure: number, lit: number, ribs: number): number {
  const dome = clamp(figure);
  const sheen = dome - clamp(lit);
  const ground = mix(0.24, 0.07, rise(-0.8, 0, figure)) + 0.035 * ribs;
  return mix(ground, 0.5 + 0.31 * dome + 0.17 * sheen + 0.014 * ribs, rise(-0.14, 0.14, figure));
}

export function paintWeave(tile: Tile, look: number): void {
  if (look === FELT) {
    paint(tile, felt);
    return;
  }
  const [motif, [cordsAcross, cordsInward, runsAcross, runsInward]] = WEAVES[look];
  function figure(x: number, y: number): number {
    return motif(cordsAcross * x + cordsInward * y, runsAcross * x + runsInward * y);
  }
  paint(
    tile,
    (x, y) => bolster(y) * embroider(figure(x, y), figure(x, y + 3 * SOFT), 4 * offWhole(18 * (x + y)) - 1),
  );
}

/** Plain cloth, with a question mark for the pattern that it hides. */
function felt(x: number, y: number): number {
  const [across, down] = [x - 0.5, y - 0.45];
  const hook = across < 0 && down > 0 ? 1 : Math.abs(length(across, down) - 0.19);
  const stem = length(across, down - clamp(down, 0.19, 0.34));
  const away = Math.min(hook, stem, length(across, down - 0.56) - 0.02);
  return (
    bolster(y) * mix(0.26 + 0.1 * arch(9 * x) * arch(9 * y), 0.66, rise(0.055 + SOFT, 0.055 - SOFT, away))
  );
}

/** Weave that slides too fast to be followed: `share` of the way to streaks, which lie along its way and so cannot flash. */
export function paintSmear(tile: Tile, weave: Tile, share: number): void {
  paint(tile, (_x, y, texel) => {
    const streak = mix(0.28, 0.68, rise(0.38, 0.12, offWhole(4 * y + 0.18 * Math.sin(9 * y))));
    return mix(weave[texel] / 255, bolster(y) * streak, 0.92 * share);
  });
}

/** Weave under the Sweep: `share` of the way to bare stripes along its grain. */
export function paintGrain(tile: Tile, weave: Tile, look: number, share: number): void {
  const [, [across, inward]] = WEAVES[look];
  paint(tile, (x, y, texel) => {
    const stripe = bolster(y) * mix(0.12, 0.85, rise(0.31, 0.23, offWhole(across * x + inward * y)));
    return mix(weave[texel] / 255, stripe, share);
  });
}
