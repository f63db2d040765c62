// Arithmetic on four floats at once, and on four pixels.

export function plus(vector: v128, term: f32): v128 {
  return f32x4.add(vector, f32x4.splat(term));
}

export function times(vector: v128, factor: f32): v128 {
  return f32x4.mul(vector, f32x4.splat(factor));
}

export function dot(x: v128, y: v128, otherX: v128, otherY: v128): v128 {
  return f32x4.add(f32x4.mul(x, otherX), f32x4.mul(y, otherY));
}

export function squared(vector: v128): v128 {
  return f32x4.mul(vector, vector);
}

/** One less it. */
export function rest(vector: v128): v128 {
  return f32x4.sub(f32x4.splat(1), vector);
}

/** Held between 0 and 1. */
export function share(vector: v128): v128 {
  return f32x4.pmin(f32x4.pmax(vector, f32x4.splat(0)), f32x4.splat(1));
}

export function fraction(vector: v128): v128 {
  return f32x4.sub(vector, f32x4.floor(vector));
}

/** 0 at each whole number, and 1 half way to the next. */
export function arch(vector: v128): v128 {
  const part = fraction(vector);
  return times(f32x4.mul(part, rest(part)), 4);
}

/** Clockwise from the top, 65,536 to a turn. The arctangent is a polynomial, good to a tenth of one step. */
export function angleOf(right: v128, up: v128): v128 {
  const across = f32x4.abs(right);
  const along = f32x4.abs(up);
  const slope = f32x4.div(f32x4.pmin(across, along), plus(f32x4.pmax(across, along), 1e-9));
  const square = squared(slope);
  let sum = plus(times(square, 0.0208351), -0.085133);
  sum = plus(f32x4.mul(sum, square), 0.180141);
  sum = plus(f32x4.mul(sum, square), -0.3302995);
  sum = plus(f32x4.mul(sum, square), 0.999866);
  let angle = times(f32x4.mul(sum, slope), 32768 / Mathf.PI);
  angle = v128.bitselect(plus(f32x4.neg(angle), 16384), angle, f32x4.gt(across, along));
  angle = v128.bitselect(plus(f32x4.neg(angle), 32768), angle, f32x4.lt(up, f32x4.splat(0)));
  return v128.bitselect(f32x4.neg(angle), angle, f32x4.lt(right, f32x4.splat(0)));
}

/** Four pixels of `colour`, each dimmed to its `gain` of 255. */
export function dimmed(colour: v128, gain: v128): v128 {
  // Adding 2²³ leaves a float's whole part in its low bits, which is quicker than converting it.
  const bits = plus(gain, 8388608);
  const both = v128.shuffle<u16>(bits, bits, 0, 0, 2, 2, 4, 4, 6, 6);
  const low = i16x8.splat(0xff);
  const even = i16x8.shr_u(i16x8.mul(v128.and(colour, low), both), 8);
  return v128.or(even, v128.andnot(i16x8.mul(i16x8.shr_u(colour, 8), both), low));
}

/**
 * Hides `cover` (0–1) of the four pixels at an address, under a light that runs from `deep` through `bright` to white
 * as `tone` rises. It does the same to the four that are `below` bytes on, if that is not 0.
 */
export function shine(
  at: usize,
  below: usize,
  inside: v128,
  cover: v128,
  tone: v128,
  deep: u32,
  bright: u32,
  white: u32,
): void {
  const hidden = times(cover, 255);
  const kept = f32x4.sub(f32x4.splat(255), hidden);
  const gleam = dimmed(i32x4.splat(white), times(f32x4.mul(squared(tone), tone), 255));
  const glow = i8x16.add_sat_u(
    dimmed(i32x4.splat(deep), hidden),
    dimmed(i32x4.splat(bright), times(tone, 255)),
  );
  const light = v128.or(i8x16.add_sat_u(glow, gleam), i32x4.splat(0xff000000));
  const upper = v128.load(at);
  v128.store(at, v128.bitselect(i8x16.add_sat_u(dimmed(upper, kept), light), upper, inside));
  if (below === 0) return;
  const lower = v128.load(at + below);
  v128.store(at + below, v128.bitselect(i8x16.add_sat_u(dimmed(lower, kept), light), lower, inside));
}
