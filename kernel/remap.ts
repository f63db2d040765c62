import {
  AIR_MARGIN,
  ATLAS,
  addresses,
  air,
  airAbove,
  airAcross,
  airBelow,
  colours,
  height,
  PIXELS,
  places,
  placesAcross,
  RAMPS,
  ROWS,
  width,
  ZONES,
} from './memory';

// Place → row → zone → tile → ramp → air, a line at a time. WebAssembly cannot gather, so each line takes three
// passes: vectors work out addresses, plain loads follow them, and vectors light what they found.

const SCANLINE_PITCH = 3;

/** For four pixels: the zone in the top 16 bits, and the texel below. */
function addressOf(angle: v128, turns: v128, lines: v128, columns: v128): v128 {
  const low = i32x4.splat(0xffff);
  const column = i32x4.mul(v128.and(angle, low), columns);
  const across = i32x4.shr_u(i32x4.mul(v128.and(column, low), i32x4.shr_u(lines, 16)), 16);
  const zone = v128.andnot(i32x4.add(turns, v128.andnot(i32x4.shl(column, 2), low)), low);
  return v128.or(zone, i32x4.add(v128.and(lines, low), across));
}

function rowPair(first: usize, second: usize): v128 {
  const row = v128.load64_zero(u32(load<u16>(first, 2)) << 3, ROWS);
  return v128.load64_lane(ROWS + (u32(load<u16>(second, 2)) << 3), row, 1);
}

function colourAt(address: u32): u32 {
  const zone = load<u32>((address >>> 16) << 2, ZONES);
  const tone = u32(load<u8>((zone & ~0x7fff) + (address & 0xffff), ATLAS));
  return load<u32>(((zone & 0x7fff) << 8) + (tone & 0xfc), RAMPS);
}

/** Finds the colour of every `step`th pixel from `from` to `to`, counted from the middle, on both sides. */
function gather(line: usize, from: i32, to: i32, step: i32, columns: i32): void {
  const pitch = 4 * step;
  const wide = i32x4.splat(columns);
  let last = addresses;
  for (let at = line + 4 * from; at < line + 4 * to; at += 4 * pitch) {
    const place =
      step === 1 ? v128.load(at) : v128.shuffle<u32>(v128.load(at), v128.load(at, 16), 0, 2, 4, 6);
    const near = rowPair(at, at + pitch);
    const far = rowPair(at + 2 * pitch, at + 3 * pitch);
    const turns = v128.shuffle<u32>(near, far, 0, 2, 4, 6);
    const lines = v128.shuffle<u32>(near, far, 1, 3, 5, 7);
    v128.store(last, addressOf(i32x4.add(turns, place), turns, lines, wide));
    v128.store(last, addressOf(i32x4.sub(turns, place), turns, lines, wide), 16);
    last += 32;
  }
  let right = colours + 4 * ((width >> 1) + from);
  let left = colours + 4 * (((width - 1) >> 1) - from);
  for (let at = addresses; at < last; at += 32) {
    store<u32>(right, colourAt(load<u32>(at)));
    store<u32>(right + pitch, colourAt(load<u32>(at, 4)));
    store<u32>(right + 2 * pitch, colourAt(load<u32>(at, 8)));
    store<u32>(right + 3 * pitch, colourAt(load<u32>(at, 12)));
    store<u32>(left, colourAt(load<u32>(at, 16)));
    store<u32>(left - pitch, colourAt(load<u32>(at, 20)));
    store<u32>(left - 2 * pitch, colourAt(load<u32>(at, 24)));
    store<u32>(left - 3 * pitch, colourAt(load<u32>(at, 28)));
    right += 4 * pitch;
    left -= 4 * pitch;
  }
}

/** Stretches one line of the air to the width of the screen. */
function stretchAir(to: usize, line: i32): void {
  const from = air + 4 * ((line + AIR_MARGIN) * airAcross + AIR_MARGIN);
  for (let point = 0; point <= (width >> 3) + 1; point++) {
    const pair = v128.load64_zero(from + 4 * point);
    const first = v128.shuffle<u32>(pair, pair, 0, 0, 0, 0);
    const half = i8x16.avgr_u(first, v128.shuffle<u32>(pair, pair, 0, 1, 0, 1));
    const quarter = i8x16.avgr_u(half, v128.shuffle<u32>(pair, pair, 0, 0, 1, 1));
    v128.store(to + 32 * point, i8x16.avgr_u(quarter, first));
    v128.store(to + 32 * point, i8x16.avgr_u(quarter, v128.shuffle<u32>(pair, pair, 1, 1, 1, 1)), 16);
  }
}

/** Four colours as they look through the air, and by its light. */
function lit(colour: v128, light: v128, dimming: v128): v128 {
  const fourth = i8x16(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);
  const low = i16x8.splat(0xff);
  const clear = i8x16.swizzle(i8x16.sub_sat_u(light, dimming), fourth);
  const gives = i8x16.swizzle(i8x16.max_u(colour, v128.not(light)), fourth);
  const even = i16x8.add_sat_u(
    i16x8.mul(v128.and(colour, low), clear),
    i16x8.mul(v128.and(light, low), gives),
  );
  const odd = i16x8.add_sat_u(
    i16x8.mul(i16x8.shr_u(colour, 8), clear),
    i16x8.mul(i16x8.shr_u(light, 8), gives),
  );
  return v128.or(v128.or(i16x8.shr_u(even, 8), v128.andnot(odd, low)), i32x4.splat(0xff000000));
}

/**
 * Lights the pixels from `from` to `to`. With an `inward` of ±1 they are out of focus: each is averaged with the next
 * one toward the middle, and takes its red from `drift` 65,536ths of its way back to `edge`.
 */
function light(y: i32, from: i32, to: i32, dim: i32, inward: i32, edge: i32, drift: i32): void {
  const upper = y & 8 ? airBelow : airAbove;
  const lower = y & 8 ? airAbove : airBelow;
  // Three averages weigh the two lines of air by eighths.
  const ones = y & 1 ? lower : upper;
  const twos = y & 2 ? lower : upper;
  const fours = y & 4 ? lower : upper;
  const source = colours;
  const out = PIXELS + 4 * y * width;
  const dimming = i8x16.splat(i8(dim));
  const next = 4 * inward;
  for (let at = 4 * from; at < 4 * to; at += 16) {
    let colour = v128.load(source + at);
    if (inward !== 0) {
      const red = source + at + next * ((abs((at >> 2) - edge) * drift) >> 16);
      const soft = i8x16.avgr_u(colour, v128.load(source + at + next));
      colour = v128.bitselect(i8x16.avgr_u(v128.load(red), v128.load(red + next)), soft, i32x4.splat(0xff));
    }
    const half = i8x16.avgr_u(v128.load(upper + at), v128.load(ones + at));
    const glow = i8x16.avgr_u(i8x16.avgr_u(half, v128.load(twos + at)), v128.load(fours + at));
    v128.store(out + at, lit(colour, glow, dimming));
  }
}

/** Half the width of a circle at the line `y`, in pixels, and no more than half the screen. */
function halfChord(y: i32, centre: f32, radius: f32): i32 {
  const down = f32(y) + 0.5 - centre;
  return i32(min(f32((width + 1) >> 1), sqrt(max(f32(0), radius * radius - down * down))));
}

/**
 * Draws the circle of `radius` round the middle of line `centre` sharply. If `surround`, the rest is drawn too,
 * out of focus: each line finds every second colour, and keeps the others from the line before.
 */
export function remap(
  columns: i32,
  centre: f32,
  radius: f32,
  surround: bool,
  scanlines: i32,
  drift: i32,
): void {
  const half = (width + 1) >> 1;
  stretchAir(airAbove, 0);
  for (let y = 0; y < height; y++) {
    if ((y & 7) === 0) stretchAir(y & 8 ? airAbove : airBelow, (y >> 3) + 1);
    const line = places + 4 * y * placesAcross;
    const sharp = halfChord(y, centre, radius);
    const dim = y % SCANLINE_PITCH === 1 ? scanlines : 0;
    const left = half - sharp;
    const right = (width >> 1) + sharp;
    // A vector of pixels may reach a little past the circle.
    gather(line, 0, y === 0 ? half : min(half, sharp + 4), 1, columns);
    if (surround) gather(line, sharp + ((sharp + y) & 1), half, 2, columns);
    if (surround) light(y, 0, left, dim, 1, left, drift);
    light(y, left, right, dim, 0, 0, 0);
    if (surround) light(y, right, width, dim, -1, right, drift);
  }
}
