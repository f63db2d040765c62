import { fraction, length, mix, offWhole, rise, TAU } from './curves.ts';
import { chance } from './noise.ts';
import { paint, SOFT, type Tile, Tone } from './tile.ts';

// Eight cloths, each with its own motif, and each with its grain a sixteenth of a turn from the last.
// So one comb apart looks nearly parallel, 7 comes round to 0, and opposites cross at right angles.

/** Stands for the alignment of cloth that does not show its own. */
export const FELT = 8;

/** Positive inside the figure, up to 1. `cord` counts the cords across the grain, `run` the repeats along it. */
type Motif = (cord: number, run: number) => number;

function waves(cord: number, run: number): number {
  return Math.cos(TAU * (cord + 0.24 * Math.sin(TAU * run))) + 0.15;
}

function rope(cord: number, run: number): number {
  const twist = 4 * offWhole(run + 1.1 * fraction(cord));
  return Math.min(1.7 - 4.4 * offWhole(cord - 0.5), 1.5 * twist - 0.3);
}

function beads(cord: number, run: number): number {
  const bead = 1.8 - 4.3 * length(offWhole(cord), offWhole(run));
  return Math.max(bead, 0.55 - 4.3 * length(offWhole(cord + 0.5), offWhole(run + 0.5)));
}

function lozenges(cord: number, run: number): number {
  const out = offWhole(cord) + 0.8 * offWhole(run);
  return Math.min(2.6 - 5 * out, 7 * Math.abs(out - 0.15) - 0.45);
}

function zigzag(cord: number, run: number): number {
  return 1.1 - 4 * offWhole(cord + 1.1 * offWhole(run));
}

function scales(cord: number, run: number): number {
  const out = length(fraction(cord) * 0.62, offWhole(run));
  return Math.min(Math.cos(TAU * 3.3 * (out - 0.13)) + 0.45, 8 * (0.56 - out));
}

function basket(cord: number, run: number): number {
  const along = offWhole(run + Math.floor(cord + 0.5) / 2);
  const over = Math.min(1.7 - 5 * offWhole(cord), 4.2 - 11 * along);
  return Math.max(over, Math.min(0.45, 0.9 - 14 * (0.5 - along)));
}

function braid(cord: number, run: number): number {
  const sway = 0.24 * Math.sin(TAU * run);
  return 1.15 - 7 * Math.min(offWhole(cord + sway), offWhole(cord - sway));
}

/** Cords and repeats per cell width, across and inward. Those across are whole, so that an arc is seamless. */
type Lattice = readonly [cordsAcross: number, cordsInward: number, runsAcross: number, runsInward: number];

const CLOTHS: readonly (readonly [Motif, Lattice])[] = [
  [waves, [0, 3.05, 1, 0]],
  [rope, [1, 2.41, 3, -1.24]],
  [beads, [2, 2, 2, -2]],
  [lozenges, [2, 0.83, 1, -1.6]],
  [zigzag, [3, 0, 0, -1.9]],
  [scales, [2, -0.83, -1, -1.9]],
  [basket, [2, -2, -1, -1]],
  [braid, [1, -2.41, -1, -0.41]],
];

/** Raises a figure into embroidery, lit from the throat. `lit` is the same figure a step nearer the light. */
function embroider(figure: number, lit: number, ribs: number): number {
  const dome = Math.sqrt(rise(-0.1, 1.1, figure));
  const sheen = dome - Math.sqrt(rise(-0.1, 1.1, lit));
  const ground = mix(Tone.Ground, 0.1, rise(-0.7, 0, figure)) + 0.03 * ribs;
  return mix(ground, 0.47 + 0.27 * dome + 0.34 * sheen + 0.03 * ribs, rise(-0.14, 0.14, figure));
}

export function paintCloth(tile: Tile, alignment: number): void {
  if (alignment === FELT) {
    paint(tile, felt);
    return;
  }
  const [motif, [cordsAcross, cordsInward, runsAcross, runsInward]] = CLOTHS[alignment];
  function figure(x: number, y: number): number {
    return motif(cordsAcross * x + cordsInward * y, runsAcross * x + runsInward * y);
  }
  paint(tile, (x, y) => embroider(figure(x, y), figure(x, y + 3 * SOFT), 4 * offWhole(22 * (x + y)) - 1));
}

function felt(x: number, y: number): number {
  const over = (Math.floor(x * 8) + Math.floor(y * 8)) & 1;
  const yarn = 2 * offWhole(over ? x * 8 : y * 8);
  return 0.3 + 0.3 * yarn + 0.1 * chance(0, x * 8, y * 8);
}

/** Cloth under the Sweep: `share` of the way to bare stripes along its grain. */
export function paintGrain(tile: Tile, cloth: Tile, alignment: number, share: number): void {
  const [, [across, inward]] = CLOTHS[alignment];
  paint(tile, (x, y, texel) => {
    const stripe = mix(0.16, 0.8, rise(0.31, 0.23, offWhole(across * x + inward * y)));
    return mix(cloth[texel] / 255, stripe, share);
  });
}
