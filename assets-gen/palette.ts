import { clamp, mix, rise, TAU } from './curves.ts';

/** The five colours of a ramp, shadow to gleam, as 15 numbers of linear red, green and blue. */
export type Palette = Float32Array;
export const STOPS = 5;

export type Oklch = readonly [lightness: number, chroma: number, hue: number];

/** Björn Ottosson's OKLab, to linear sRGB. */
function linear([lightness, chroma, hue]: Oklch): number[] {
  const a = chroma * Math.cos((TAU * hue) / 360);
  const b = chroma * Math.sin((TAU * hue) / 360);
  const long = (lightness + 0.3963377774 * a + 0.2158037573 * b) ** 3;
  const medium = (lightness - 0.1055613458 * a - 0.0638541728 * b) ** 3;
  const short = (lightness - 0.0894841775 * a - 1.291485548 * b) ** 3;
  return [
    4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
    -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
    -0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short,
  ].map((channel) => clamp(channel));
}

/** A colour with more red than this share of its light counts as saturated red, which may never flash. */
const REDDEST = 0.7;

function unsaturated([red, green, blue]: number[]): number[] {
  const lack = Math.max(0, red / REDDEST - red - green - blue);
  return [red, green + lack / 2, blue + lack / 2];
}

export function palette(...colours: Oklch[]): Palette {
  return Float32Array.from(colours.flatMap((colour) => unsaturated(linear(colour))));
}

/** A closed loop of dyes, so that 7 lies as near 0 as any two neighbours do. The ninth is undyed felt. */
const DYES: readonly (readonly [hue: number, chroma: number, groundHue: number])[] = [
  [84, 0.17, 35],
  [56, 0.18, 10],
  [27, 0.18, 345],
  [356, 0.19, 320],
  [326, 0.2, 295],
  [298, 0.18, 278],
  [300, 0.075, 300],
  [122, 0.11, 200],
  [250, 0.01, 250],
];

/** The shorter way from one hue to another, in degrees. */
function turnTo(from: number, to: number): number {
  return ((to - from + 540) % 360) - 180;
}

export const CHARGE_STEPS = 32;

/** The stretches of a weave's palettes that show each state of charge. The leaps between them are meant to be seen. */
export const VIGOURS = {
  dull: { from: 0, to: 0.32 },
  singing: { from: 0.5, to: 0.62 },
  paying: { from: 0.84, to: 1 },
} as const;

/** By look, then by step. Dull weave is dim and greyed, weave that sings has its full dye, and weave that pays is lit from behind. */
export const WEAVE_PALETTES: readonly (readonly Palette[])[] = DYES.map(([hue, chroma, groundHue]) =>
  Array.from({ length: CHARGE_STEPS + 1 }, (_, step) => {
    const share = step / CHARGE_STEPS;
    const sings = rise(VIGOURS.dull.to, VIGOURS.singing.from, share);
    const pays = rise(VIGOURS.singing.to, VIGOURS.paying.from, share);
    const ink = 0.47 + 0.26 * Math.min(share, VIGOURS.dull.to) + 0.12 * share + 0.05 * sings + 0.14 * pays;
    const dye = chroma * mix(0.48, 1.25, sings);
    const ground = 0.22 + 0.04 * sings + 0.17 * pays;
    return palette(
      [0.1 + 0.08 * pays, 0.03 + 0.04 * pays, groundHue],
      [ground, 0.03 + 0.08 * sings + 0.06 * pays, groundHue + pays * (turnTo(groundHue, hue - 25) / 2)],
      [ink - 0.16, dye, hue - 18],
      [ink, dye * mix(0.9, 0.72, pays), hue + 6],
      [Math.min(1, ink + 0.14), dye * 0.4, hue + 20],
    );
  }),
);

export const STRAINED = palette(
  [0.06, 0.02, 60],
  [0.25, 0.05, 70],
  [0.44, 0.09, 62],
  [0.6, 0.13, 66],
  [0.72, 0.14, 72],
);
export const GRINDING = palette(
  [0.12, 0.04, 20],
  [0.36, 0.14, 22],
  [0.58, 0.22, 27],
  [0.74, 0.18, 42],
  [0.97, 0.05, 80],
);
/** A vortex near its end. */
export const EMBER = palette(
  [0.08, 0.02, 30],
  [0.3, 0.1, 25],
  [0.58, 0.19, 35],
  [0.8, 0.16, 60],
  [1, 0.03, 90],
);
export const RAIN = palette(
  [0.1, 0.05, 265],
  [0.3, 0.15, 264],
  [0.52, 0.2, 258],
  [0.74, 0.15, 238],
  [0.99, 0.02, 210],
);
export const TORRENT = palette(
  [0.12, 0.05, 0],
  [0.38, 0.16, 8],
  [0.62, 0.24, 20],
  [0.82, 0.14, 55],
  [1, 0.02, 90],
);
export const VORTEX = palette(
  [0.08, 0.02, 200],
  [0.34, 0.07, 190],
  [0.68, 0.15, 166],
  [0.92, 0.17, 158],
  [1, 0.02, 140],
);
export const ICE = palette(
  [0.12, 0.04, 255],
  [0.37, 0.08, 252],
  [0.63, 0.09, 238],
  [0.85, 0.07, 220],
  [0.98, 0.02, 205],
);
export const RAINBOW = palette(
  [0.25, 0.14, 290],
  [0.55, 0.22, 325],
  [0.74, 0.17, 50],
  [0.86, 0.17, 140],
  [0.9, 0.1, 205],
);
export const ASH = palette(
  [0.04, 0, 0],
  [0.12, 0.005, 270],
  [0.22, 0.01, 270],
  [0.36, 0.012, 270],
  [0.5, 0.012, 270],
);
export const GOLD = palette([0.2, 0.08, 30], [0.48, 0.16, 38], [0.76, 0.16, 72], [0.93, 0.12, 98], [1, 0, 0]);
/** The stones that the rest of the tunnel becomes, round the golden helix. */
export const JEWELS: readonly Palette[] = [350, 325, 300, 275, 255, 275, 300, 325].map((hue) =>
  palette(
    [0.08, 0.04, hue],
    [0.2, 0.1, hue - 12],
    [0.38, 0.19, hue],
    [0.54, 0.2, hue + 8],
    [0.7, 0.14, hue + 15],
  ),
);
/** One ruling shows in red, the other in cyan, and both together in the last. */
export const MOIRE = palette(
  [0.06, 0.02, 300],
  [0.5, 0.22, 5],
  [0.64, 0.24, 358],
  [0.84, 0.16, 205],
  [1, 0, 0],
);

const ENCODE_STEPS = 4095;
const encoded = Uint8Array.from({ length: ENCODE_STEPS + 1 }, (_, step) => {
  const light = step / ENCODE_STEPS;
  return Math.round(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055));
});

/** A linear channel as an sRGB byte. */
export function encode(light: number): number {
  return encoded[(clamp(light) * ENCODE_STEPS + 0.5) | 0];
}

export function luminance(red: number, green: number, blue: number): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
/** The chain's thread, the same where it is about to slip, and the string of a voice that is not on the chain. */
export const THREAD = palette(
  [0.16, 0.04, 40],
  [0.42, 0.11, 55],
  [0.74, 0.16, 76],
  [0.92, 0.13, 95],
  [1, 0.03, 100],
);
export const FRAYING = palette(
  [0.14, 0.04, 20],
  [0.36, 0.14, 22],
  [0.58, 0.22, 27],
  [0.72, 0.18, 35],
  [0.86, 0.09, 45],
);
export const STRAY = palette(
  [0.08, 0.02, 270],
  [0.12, 0.03, 270],
  [0.2, 0.04, 265],
  [0.55, 0.06, 260],
  [0.78, 0.05, 250],
);
/** The shadows of the winning helix. */
export const ROSE_GOLD = palette(
  [0.12, 0.06, 330],
  [0.32, 0.14, 350],
  [0.58, 0.19, 28],
  [0.82, 0.15, 68],
  [0.97, 0.06, 90],
);
