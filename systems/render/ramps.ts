import { clamp, mix } from '../../assets-gen/curves.ts';
import { encode, luminance, type Palette, STOPS } from '../../assets-gen/palette.ts';
import type { Renderer } from './renderer.ts';

// A ramp turns a tile's tones into colours. Every cell has its own, mixed afresh each frame,
// so light, frost and flash safety cost five colours a cell and nothing a pixel.

const OPAQUE = 0xff << 24;

/** The palette being mixed. Every mix starts with `beginMix`, so nothing is kept here from one to the next. */
const mixed = new Float32Array(STOPS * 3);
const dye = new Float32Array(3);
export const BODY = 2;
export const INK = 3;

export function beginMix(palette: Palette): void {
  for (let at = 0; at < mixed.length; at++) mixed[at] = palette[at];
}

export function mixIn(palette: Palette, share: number): void {
  if (share > 0) for (let at = 0; at < mixed.length; at++) mixed[at] = mix(mixed[at], palette[at], share);
}

export function brighten(gain: number): void {
  if (gain !== 1) for (let at = 0; at < mixed.length; at++) mixed[at] *= gain;
}

export function luminanceOf(stop: number): number {
  return luminance(mixed[stop * 3], mixed[stop * 3 + 1], mixed[stop * 3 + 2]);
}

/** Moves the colours `share` of the way to luminances within `range` of `floor`. */
export function flatten(floor: number, range: number, share: number): void {
  if (share === 0) return;
  const ink = Math.max(1.2 * range, luminanceOf(INK));
  for (let channel = 0; channel < 3; channel++) dye[channel] = mixed[BODY * 3 + channel] / luminanceOf(BODY);
  for (let stop = 0; stop < STOPS; stop++) {
    const now = luminanceOf(stop);
    const wanted = mix(now, floor + range * Math.min(1, (0.9 * now) / ink), share);
    // A dimmed highlight would go grey, so it takes on the body's hue. The ground keeps its own, which keeps the pattern.
    const dyed = share * (stop < BODY ? 0.1 : 0.7);
    for (let channel = 0; channel < 3; channel++) {
      mixed[stop * 3 + channel] = mix(mixed[stop * 3 + channel] / now, dye[channel], dyed);
    }
    relight(stop * 3, wanted);
  }
}

/** Scales a colour of luminance 1 to `wanted`. What a full channel cannot give is made up with white. */
function relight(at: number, wanted: number): void {
  const gain = Math.min(wanted, 1 / Math.max(mixed[at], mixed[at + 1], mixed[at + 2]));
  const white = (wanted - gain) / (1.0001 - gain);
  for (let channel = at; channel < at + 3; channel++) mixed[channel] = mix(mixed[channel] * gain, 1, white);
}

export function pack(red: number, green: number, blue: number): number {
  return OPAQUE | (blue << 16) | (green << 8) | red;
}

/** `share` 256ths of the way from one pixel to another, two channels to a multiply. */
export function blend(from: number, to: number, share: number): number {
  const rest = 256 - share;
  const outer = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const green = (Math.imul(from & 0xff00, rest) + Math.imul(to & 0xff00, share)) >>> 8;
  return OPAQUE | (outer & 0xff00ff) | (green & 0xff00);
}

/** A pixel at `share` (0–1) of its strength. */
export function faded(pixel: number, share: number): number {
  return blend(0, pixel, (256 * clamp(share)) | 0);
}

/** One colour of the mix, as a pixel. */
export function colourOf(stop: number): number {
  return pack(encode(mixed[stop * 3]), encode(mixed[stop * 3 + 1]), encode(mixed[stop * 3 + 2]));
}

function glazed(stop: number, gloss: number): number {
  return (colourOf(stop) & ~OPAQUE) | ((255 * gloss) << 24);
}

/** A threaded cell's ramp is its weave's and its thread's, end to end. */
export const Part = { Whole: 0, Weave: 1, Thread: 2 } as const;

/** Spreads the mix over a ramp. `gloss` (0–1) is how much of the air's light its lighter tones give back. */
export function setRamp({ kernel }: Renderer, ramp: number, gloss: number, part: number = Part.Whole): void {
  const ground = glazed(1, 0.42 * gloss);
  const body = glazed(BODY, 0.78 * gloss);
  kernel.spreadRamp(ramp, part, glazed(0, 0), ground, body, glazed(INK, gloss), glazed(4, 0.4 * gloss));
}
