import { mix } from '../../assets-gen/curves.ts';
import { encode, luminance, type Palette, STOPS } from '../../assets-gen/palette.ts';
import { TILE_SIZE } from '../../assets-gen/tile.ts';

// A ramp turns a tile's tones into colours. Every cell has its own, mixed afresh each frame,
// so light, frost and flash safety cost five colours a cell and nothing a pixel.

export const RAMP_BITS = 6;
/** A zone keeps its ramp in the bits below its tile, so there is room for a tile's worth of colours. */
export const ramps = new Int32Array(TILE_SIZE);

/** No cell has this number, so its ramp, the first, is free for a moment's use. */
export const SPARE_RAMP = 0;

const SPAN = (1 << RAMP_BITS) / (STOPS - 1);
const OPAQUE = 0xff << 24;

/** The palette being mixed. */
const pot = new Float32Array(STOPS * 3);
const dye = new Float32Array(3);
const BODY = 2;
export const INK = 3;

export function pour(palette: Palette): void {
  for (let at = 0; at < pot.length; at++) pot[at] = palette[at];
}

export function stirIn(palette: Palette, share: number): void {
  if (share > 0) for (let at = 0; at < pot.length; at++) pot[at] = mix(pot[at], palette[at], share);
}

export function brighten(gain: number): void {
  if (gain !== 1) for (let at = 0; at < pot.length; at++) pot[at] *= gain;
}

export function luminanceOf(stop: number): number {
  return luminance(pot[stop * 3], pot[stop * 3 + 1], pot[stop * 3 + 2]);
}

/** Moves the colours `share` of the way to luminances within `range` of `floor`. */
export function flatten(floor: number, range: number, share: number): void {
  if (share === 0) return;
  const ink = Math.max(1.6 * range, luminanceOf(INK));
  for (let channel = 0; channel < 3; channel++) dye[channel] = pot[BODY * 3 + channel] / luminanceOf(BODY);
  for (let stop = 0; stop < STOPS; stop++) {
    const now = luminanceOf(stop);
    const wanted = mix(now, floor + range * Math.min(1, (0.9 * now) / ink), share);
    // A dimmed highlight would go grey and a raised shadow garish, so both take on the body's hue.
    const dyed = share * (stop < BODY ? 0.55 : 0.8);
    for (let channel = 0; channel < 3; channel++) {
      pot[stop * 3 + channel] = mix(pot[stop * 3 + channel] / now, dye[channel], dyed);
    }
    relight(stop * 3, wanted);
  }
}

/** Scales a colour of luminance 1 to `wanted`. What a full channel cannot give is made up with white. */
function relight(at: number, wanted: number): void {
  const gain = Math.min(wanted, 1 / Math.max(pot[at], pot[at + 1], pot[at + 2]));
  const white = (wanted - gain) / (1.0001 - gain);
  for (let channel = at; channel < at + 3; channel++) pot[channel] = mix(pot[channel] * gain, 1, white);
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

/** One colour of the mix, as a pixel. */
function colourOf(stop: number): number {
  return pack(encode(pot[stop * 3]), encode(pot[stop * 3 + 1]), encode(pot[stop * 3 + 2]));
}

/** Spreads the mix over a ramp. */
export function setRamp(ramp: number): void {
  let at = ramp << RAMP_BITS;
  let from = colourOf(0);
  for (let stop = 1; stop < STOPS; stop++) {
    const to = colourOf(stop);
    for (let share = 0; share < 256; share += 256 / SPAN) ramps[at++] = blend(from, to, share);
    from = to;
  }
}
