import { encode, type Oklch, type Palette, palette } from './palette.ts';

/** Red, green and blue, 0–255. */
export type Tint = readonly number[];

/** The light in a tunnel: on the walls at its mouth, on the walls far down, and at its end. */
export interface Lamp {
  readonly near: Tint;
  readonly far: Tint;
  readonly light: Tint;
}

/** A tunnel's own colours. They are those of its walls only: weave, rain and vortices are the same everywhere. */
export interface Theme extends Lamp {
  /** The dark and the light square of the checker, unlit. */
  readonly haze: readonly Palette[];
  readonly rail: Palette;
}

function tint(colour: Oklch): Tint {
  return Array.from(palette(colour), encode);
}

function lamp(near: Oklch, far: Oklch, light: Oklch): Lamp {
  return { near: tint(near), far: tint(far), light: tint(light) };
}

function theme(near: Oklch, far: Oklch, light: Oklch): Theme {
  const [, , hue] = near;
  const bead: Oklch = [0.7, 0.15, 240];
  return {
    ...lamp(near, far, light),
    haze: [
      palette([0.04, 0.01, hue], [0.07, 0.02, hue], [0.09, 0.025, hue], [0.26, 0.08, hue], bead),
      palette([0.04, 0.01, hue], [0.09, 0.025, hue], [0.12, 0.03, hue], [0.24, 0.07, hue], bead),
    ],
    rail: palette(
      [0.03, 0.01, hue],
      [0.07, 0.02, hue],
      [0.12, 0.03, hue],
      [0.22, 0.04, far[2]],
      [0.6, 0.05, far[2]],
    ),
  };
}

const ABYSS = theme([0.33, 0.13, 272], [0.56, 0.1, 195], [0.88, 0.18, 158]);
const LAGOON = theme([0.36, 0.11, 245], [0.6, 0.11, 180], [0.93, 0.13, 120]);
const NEBULA = theme([0.31, 0.12, 290], [0.52, 0.13, 245], [0.86, 0.12, 210]);
const DAWN = theme([0.33, 0.09, 255], [0.55, 0.08, 340], [0.88, 0.13, 70]);
const MOSS = theme([0.32, 0.06, 185], [0.55, 0.11, 140], [0.93, 0.15, 105]);
const GLACIER = theme([0.35, 0.14, 262], [0.6, 0.11, 232], [0.93, 0.1, 95]);
const ORCHID = theme([0.3, 0.11, 300], [0.5, 0.14, 320], [0.84, 0.14, 350]);
const FURNACE = theme([0.28, 0.05, 320], [0.48, 0.11, 35], [0.84, 0.16, 60]);

/** By bands, from four. Each tunnel of a Descent differs clearly from the one before. */
const THEMES: readonly (readonly Theme[])[] = [
  [LAGOON],
  [DAWN],
  [GLACIER],
  [ABYSS, ABYSS, NEBULA, GLACIER],
  [ORCHID],
  [MOSS],
  [NEBULA],
  [FURNACE],
];

/** The colours of a tunnel of so many bands. Where there is a choice, `luck` makes it. */
export function themeFor(bands: number, luck: number): Theme {
  const choices = THEMES[bands - 4];
  return choices[luck % choices.length];
}

// What the light turns to in winter, as it fails, at the Octave, and at dissolution.
export const FROST = lamp([0.3, 0.06, 250], [0.55, 0.07, 235], [0.88, 0.07, 220]);
export const DUSK = lamp([0.22, 0.05, 340], [0.4, 0.12, 25], [0.68, 0.2, 35]);
export const GILT = lamp([0.3, 0.1, 300], [0.55, 0.12, 50], [0.88, 0.15, 85]);
export const PALL = lamp([0.2, 0, 0], [0.3, 0, 0], [0.45, 0, 0]);
