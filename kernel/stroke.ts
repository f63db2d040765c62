import { times, wholeBits } from './floats';
import { height, PIXELS, width } from './memory';

/** A shadow takes more blue than red, so that what it clips goes warm and not grey. */
const SHADOW_TAKES: u32 = 0xfaffee;

function unit(vector: v128): v128 {
  return f32x4.pmin(f32x4.pmax(vector, f32x4.splat(0)), f32x4.splat(1));
}

/** Four pixels of `colour`, each dimmed to its `share`. */
function dimmed(colour: u32, share: v128): v128 {
  const bits = wholeBits(times(share, 255));
  const gain = i8x16.swizzle(bits, i8x16(0, -1, 0, -1, 4, -1, 4, -1, 8, -1, 8, -1, 12, -1, 12, -1));
  const even = i16x8.mul(i32x4.splat(colour & 0xff00ff), gain);
  const odd = i16x8.mul(i32x4.splat((colour >>> 8) & 0xff), gain);
  return v128.or(i16x8.shr_u(even, 8), v128.and(odd, i32x4.splat(0xff00)));
}

/**
 * A line of light, `gauge` pixels either side of its middle, in a `halo` and a `shadow` that die away by `reach`.
 * It only ever raises a pixel to its light or lowers it to its shadow, so lines that overlap leave no mark.
 * Its ends are cut square, so that lines can join; one of no length is a disc.
 */
export function stroke(
  x: f32,
  y: f32,
  toX: f32,
  toY: f32,
  gauge: f32,
  reach: f32,
  core: u32,
  halo: u32,
  shadow: f32,
): void {
  const span = sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
  const alongX: f32 = span > 0 ? (toX - x) / span : 1;
  const alongY: f32 = span > 0 ? (toY - y) / span : 0;
  const past: f32 = span > 0 ? 0.5 + 0.08 * reach : reach;
  const roomX = reach * abs(alongY) + past * abs(alongX);
  const roomY = reach * abs(alongX) + past * abs(alongY);
  const left = i32(max(f32(0), min(x, toX) - roomX));
  const right = i32(min(f32(width), max(x, toX) + roomX + 1));
  const bottom = i32(min(f32(height), max(y, toY) + roomY + 1));
  const middle = f32x4.splat(span / 2);
  for (let line = i32(max(f32(0), min(y, toY) - roomY)); line < bottom && left < right; line++) {
    const down = f32(line) + 0.5 - y;
    for (let at = left; at < right; at += 4) {
      const lanes = f32x4.add(f32x4(0.5, 1.5, 2.5, 3.5), f32x4.splat(f32(at)));
      const across = f32x4.sub(lanes, f32x4.splat(x));
      const along = f32x4.add(times(across, alongX), f32x4.splat(down * alongY - span / 2));
      const beyond = f32x4.pmax(f32x4.sub(f32x4.abs(along), middle), f32x4.splat(0));
      const aside = f32x4.sub(times(across, alongY), f32x4.splat(down * alongX));
      const away =
        span > 0
          ? f32x4.abs(aside)
          : f32x4.sqrt(f32x4.add(f32x4.mul(beyond, beyond), f32x4.mul(aside, aside)));
      const near = v128.and(f32x4.lt(beyond, f32x4.splat(past)), f32x4.lt(away, f32x4.splat(reach)));
      const inside = v128.and(near, f32x4.lt(lanes, f32x4.splat(f32(width))));
      if (!v128.any_true(inside)) continue;
      const fall = f32x4.sub(f32x4.splat(1), unit(times(away, 1 / reach)));
      const ceiling = v128.not(dimmed(SHADOW_TAKES, times(unit(times(fall, 3.5)), shadow)));
      const light = i8x16.max_u(
        dimmed(halo, f32x4.mul(fall, fall)),
        dimmed(core, unit(f32x4.sub(f32x4.splat(gauge + 0.5), away))),
      );
      const address = PIXELS + 4 * (line * width + at);
      const was = v128.load(address);
      const drawn = v128.or(i8x16.max_u(i8x16.min_u(was, ceiling), light), i32x4.splat(0xff000000));
      v128.store(address, v128.bitselect(drawn, was, inside));
    }
  }
}
