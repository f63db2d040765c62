import { RAMPS } from './memory';

/** Colours from `from` toward `to`: sixteen, or if `short` eight. */
function spread(at: usize, short: bool, from: u32, to: u32): usize {
  const start = i16x8.extend_low_i8x16_u(i32x4.splat(from));
  const step = i16x8.shl(i16x8.sub(i16x8.extend_low_i8x16_u(i32x4.splat(to)), start), i32(short));
  const stride = i16x8.shl(step, 1);
  const end = at + (short ? 32 : 64);
  let pair = i16x8.add(i16x8.shl(start, 4), v128.and(step, i64x2(0, -1)));
  for (; at < end; at += 16) {
    const next = i16x8.add(pair, stride);
    v128.store(at, i8x16.narrow_i16x8_u(i16x8.shr_u(pair, 4), i16x8.shr_u(next, 4)));
    pair = i16x8.add(next, stride);
  }
  return end;
}

/** Spreads five colours over a whole ramp (`part` 0), its lower half (1) or its upper (2). */
export function spreadRamp(
  ramp: i32,
  part: i32,
  shadow: u32,
  ground: u32,
  body: u32,
  ink: u32,
  gleam: u32,
): void {
  const short = part > 0;
  let at = spread(RAMPS + (ramp << 8) + (part === 2 ? 128 : 0), short, shadow, ground);
  at = spread(at, short, ground, body);
  at = spread(at, short, body, ink);
  spread(at, short, ink, gleam);
}
