// Where everything lies in one renderer's memory: first the tables, whose sizes are fixed, and then each screen,
// with all that depends on its size.

export const MOST_ROWS = 4096;
const MOST_BANDS = 11;
/** Two for each cell, and a few for each band. */
const MOST_RAMPS = MOST_BANDS * (2 * 64 + 16);
const SLOTS = 2048;

// The first 4 KB are the compiler's.

/** 64 colours each. A colour's fourth byte is how much of the air's light it gives back. */
export const RAMPS: usize = 4096;
/** By band, strip and sliver, 256 slivers to a strip: where in the atlas its tile is, and where its ramp. */
export const ZONES: usize = RAMPS + MOST_RAMPS * 256;
/** Four 16-bit numbers each: the line of the tile, the strip's first zone, the turn, and the line's width. */
export const ROWS: usize = ZONES + MOST_BANDS * 8 * 256 * 8;
/** By band, 64 columns to a band: the light that a cell sheds. */
export const GLOWS: usize = ROWS + MOST_ROWS * 8;
/** One for every eight rows, of 16 numbers each. air.ts names them. */
export const AIR_ROWS: usize = GLOWS + MOST_BANDS * 64 * 4;
/** These three go once round in 1,024 numbers, of which 256 stands for 1. */
export const SHEEN: usize = AIR_ROWS + (MOST_ROWS / 8) * 64;
export const BEAM: usize = SHEEN + 4096;
export const SINES: usize = BEAM + 4096;
/** Four floats each: a storm's x, y and radius in pixels, and how hard it twists the picture. */
export const WHIRLS: usize = SINES + 4096;
export const ATLAS: usize = WHIRLS + 256;
export const SCREENS: usize = ATLAS + SLOTS * 32768;

/** The air is worked out at every eighth pixel each way, and this many points past each edge, for the blur. */
export const AIR_MARGIN = 8;
/** Vectors may run this many bytes over either end of a buffer. */
const SLACK = 256;

export let width = 0;
export let height = 0;
/** Only the lines from `top`, which is a multiple of 8, to just above `bottom` are drawn. */
export let top = 0;
export let bottom = 0;
export let pixels: usize = 0;
/** By pixel of the right half, a row's address in the top 16 bits and an angle below. The left half is its mirror. */
export let places: usize = 0;
/** The same for every second pixel of every second line. */
export let softPlaces: usize = 0;
export let placesAcross = 0;
export let airAcross = 0;
export let airPlaces: usize = 0;
export let air: usize = 0;
export let spareAir: usize = 0;
/** Buffers of one line each. */
export let colours: usize = 0;
export let addresses: usize = 0;
export let bentPlaces: usize = 0;
export let airAbove: usize = 0;
export let airBelow: usize = 0;
export let softAbove: usize = 0;
export let softBelow: usize = 0;

let end: usize = 0;

function take(words: i32): usize {
  const start = end + SLACK;
  end = start + ((4 * words + SLACK) & ~63);
  return start;
}

/** Lays a screen out from the address `at`, and draws on it from now on. Gives the address of its pixels. */
export function fit(at: usize, across: i32, down: i32, first: i32, last: i32): usize {
  width = across;
  height = down;
  top = first;
  bottom = last;
  placesAcross = ((across >> 1) + 32) & ~7;
  airAcross = ((across >> 3) + 2 * AIR_MARGIN + 5) & ~3;
  const airDown = (down >> 3) + 2 * AIR_MARGIN + 2;
  end = at;
  pixels = take(across * down);
  places = take(placesAcross * down);
  softPlaces = take((placesAcross >> 1) * ((down >> 1) + 1));
  airPlaces = take(airAcross * airDown);
  air = take(airAcross * airDown);
  spareAir = take(airAcross * airDown);
  colours = take(across);
  addresses = take(4 * placesAcross);
  bentPlaces = take(across);
  airAbove = take(across);
  airBelow = take(across);
  softAbove = take(across);
  softBelow = take(across);
  return pixels;
}

/** The memory that a screen needs. `fit` must be called again before anything is drawn. */
export function bytesFor(across: i32, down: i32): usize {
  fit(0, across, down, 0, down);
  return end;
}
