import { AIR_MARGIN, air, airAbove, airAcross, airBelow, width } from './memory';
import { pinned, pinnedAddress } from './pinned';

// Colours as they look through the air, and by its light.

/** Stretches one line of the air to the width of the screen, or to half of it. It takes the place of the last but one. */
export function stretchAir(line: i32, halved: bool): void {
  const from = air + 4 * ((line + AIR_MARGIN) * airAcross + AIR_MARGIN);
  const to = pinnedAddress(line & 1 ? airBelow : airAbove);
  const points = (width >> 3) + 2;
  for (let point = 0; point < points; point++) {
    const pair = v128.load64_zero(from + 4 * point);
    const first = v128.shuffle<u32>(pair, pair, 0, 0, 0, 0);
    const half = i8x16.avgr_u(first, v128.shuffle<u32>(pair, pair, 0, 1, 0, 1));
    const quarter = i8x16.avgr_u(half, v128.shuffle<u32>(pair, pair, 0, 0, 1, 1));
    if (halved) {
      v128.store(to + 16 * point, quarter);
      continue;
    }
    v128.store(to + 32 * point, i8x16.avgr_u(quarter, first));
    v128.store(to + 32 * point, i8x16.avgr_u(quarter, v128.shuffle<u32>(pair, pair, 1, 1, 1, 1)), 16);
  }
}

/** Each pixel's fourth byte, in both of its halves. `odd` holds its second and fourth. */
function fourths(odd: v128): v128 {
  return v128.shuffle<u16>(odd, odd, 1, 1, 3, 3, 5, 5, 7, 7);
}

/** Lights the colours from `from` to `to` of the line `y`, less `dim` 255ths, into `out`. */
export function light(colours: usize, out: usize, y: i32, from: i32, to: i32, dim: i32): void {
  const upper = pinnedAddress(y & 8 ? airBelow : airAbove);
  const lower = pinnedAddress(y & 8 ? airAbove : airBelow);
  // Two averages weigh the two lines of air by quarters.
  const twos = pinnedAddress(y & 2 ? lower : upper);
  const fours = pinnedAddress(y & 4 ? lower : upper);
  const dimming = pinned(i16x8.splat(i16(dim)));
  const low = pinned(i16x8.splat(0xff));
  const opaque = pinned(i32x4.splat(0xff000000));
  for (let at = 4 * from; at < 4 * to; at += 16) {
    const colour = v128.load(colours + at);
    const glow = i8x16.avgr_u(
      i8x16.avgr_u(v128.load(upper + at), v128.load(twos + at)),
      v128.load(fours + at),
    );
    const oddColour = i16x8.shr_u(colour, 8);
    const oddGlow = i16x8.shr_u(glow, 8);
    const clear = fourths(oddGlow);
    const passes = i16x8.sub_sat_u(clear, dimming);
    // Fog glows by itself, as far as it hides the cells.
    const gives = i16x8.max_u(fourths(oddColour), v128.xor(clear, low));
    const even = i16x8.add_sat_u(
      i16x8.mul(v128.and(colour, low), passes),
      i16x8.mul(v128.and(glow, low), gives),
    );
    const odd = i16x8.add_sat_u(i16x8.mul(oddColour, passes), i16x8.mul(oddGlow, gives));
    v128.store(out + at, v128.or(v128.or(i16x8.shr_u(even, 8), v128.andnot(odd, low)), opaque));
  }
}
