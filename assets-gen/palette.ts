import { clamp, mix, TAU } from './curves.ts';

/** The five colours of a ramp, shadow to gleam, as 15 numbers of linear red, green and blue. */
export type Palette = Float32Array;
export const STOPS = 5;

type Oklch = readonly [lightness: number, chroma: number, hue: number];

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

function palette(...colours: Oklch[]): Palette {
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
  [84, 0.085, 345],
  [40, 0.03, 320],
];

export const CHARGE_STEPS = 32;

/** By alignment, then by charge, which sets the lightness. */
export const CLOTH_PALETTES: readonly (readonly Palette[])[] = DYES.map(([hue, chroma, groundHue]) =>
  Array.from({ length: CHARGE_STEPS + 1 }, (_, step) => {
    const charge = (step / CHARGE_STEPS) ** 0.7;
    const ink = mix(0.48, 0.9, charge);
    return palette(
      [0.08, 0.03, groundHue],
      [mix(0.19, 0.33, charge), mix(0.07, 0.13, charge), groundHue],
      [ink - 0.2, chroma * mix(0.8, 1.2, charge), hue - 20],
      [ink, chroma * mix(0.8, 0.85, charge), hue + 6],
      [mix(0.76, 1, charge), 0.05, 95],
    );
  }),
);

/** Each band's haze has its own cast, so that the eye can follow one down the tunnel. */
const HAZE_HUES = [266, 258, 250, 258, 268, 280, 274];

function checker(hue: number, gleam: Oklch): Palette[] {
  return [
    palette([0.06, 0.02, hue], [0.11, 0.03, hue], [0.17, 0.05, hue], [0.34, 0.12, hue], gleam),
    palette([0.06, 0.02, hue], [0.25, 0.075, hue + 10], [0.38, 0.1, hue], [0.48, 0.11, hue - 8], gleam),
  ];
}

/** By band, then the dark and the light square of the checker. */
export const HAZE_PALETTES: readonly (readonly Palette[])[] = HAZE_HUES.map((hue) =>
  checker(hue, [0.76, 0.16, 236]),
);
export const BLEMISH_PALETTES: readonly Palette[] = checker(270, [0.78, 0.1, 100]);

export const RAIL = palette(
  [0.04, 0.01, 260],
  [0.14, 0.05, 255],
  [0.28, 0.08, 235],
  [0.44, 0.08, 205],
  [0.7, 0.1, 180],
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
export const THROAT_LIGHT = palette(
  [0.1, 0.03, 230],
  [0.32, 0.07, 200],
  [0.66, 0.16, 162],
  [0.9, 0.19, 152],
  [1, 0.01, 140],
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
