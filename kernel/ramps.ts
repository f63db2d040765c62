import { RAMPS } from './memory';

/** Sixteen colours from `from` toward `to`. */
function spread(at: usize, from: u32, to: u32): void {
  const start = i16x8.extend_low_i8x16_u(i32x4.splat(from));
  const step = i16x8.sub(i16x8.extend_low_i8x16_u(i32x4.splat(to)), start);
  const stride = i16x8.shl(step, 1);
  let pair = i16x8.add(i16x8.shl(start, 4), v128.and(step, i64x2(0, -1)));
  for (let four = 0; four < 4; four++) {
    const next = i16x8.add(pair, stride);
    v128.store(at + 16 * four, i8x16.narrow_i16x8_u(i16x8.shr_u(pair, 4), i16x8.shr_u(next, 4)));
    pair = i16x8.add(next, stride);
  }
}

export function spreadRamp(ramp: i32, shadow: u32, ground: u32, body: u32, ink: u32, gleam: u32): void {
  const at = RAMPS + (ramp << 8);
  spread(at, shadow, ground);
  spread(at + 64, ground, body);
  spread(at + 128, body, ink);
  spread(at + 192, ink, gleam);
}
