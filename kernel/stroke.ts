import { bottom, pixels, top, width } from './memory';
import { pinned } from './pinned';
import { dimmed } from './vectors';

/** A shadow takes more blue than red, so that what it clips goes warm and not grey. */
const SHADOW_TAKES: u32 = 0xfaffee;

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
  const last = i32(min(f32(bottom), max(y, toY) + roomY + 1));
  const zero = pinned(f32x4.splat(0));
  const full = pinned(f32x4.splat(255));
  const opaque = pinned(i32x4.splat(0xff000000));
  const middle = pinned(f32x4.splat(span / 2));
  const ends = pinned(f32x4.splat(past));
  const round = pinned(f32x4.splat(span > 0 ? 0 : 1));
  const falling = pinned(f32x4.splat(255 / reach));
  const edge = pinned(f32x4.splat(gauge + 0.5));
  const steepness = pinned(f32x4.splat(3.5 * shadow));
  const darkest = pinned(f32x4.splat(255 * shadow));
  const unit = pinned(f32x4.splat(1.0 / 255));
  const four = pinned(f32x4.splat(4));
  const limit = pinned(f32x4.splat(f32(width) - x));
  const first = f32x4.add(f32x4(0.5, 1.5, 2.5, 3.5), f32x4.splat(f32(left) - x));
  const wayX = pinned(f32x4.splat(alongX));
  const wayY = pinned(f32x4.splat(alongY));
  const cores = pinned(i32x4.splat(core));
  const halos = pinned(i32x4.splat(halo));
  const shadows = pinned(i32x4.splat(SHADOW_TAKES));
  for (let line = i32(max(f32(top), min(y, toY) - roomY)); line < last && left < right; line++) {
    const down = f32x4.splat(f32(line) + 0.5 - y);
    const start = pixels + 4 * line * width;
    for (let at = left, across = first; at < right; at += 4, across = f32x4.add(across, four)) {
      const along = f32x4.add(f32x4.mul(across, wayX), f32x4.mul(down, wayY));
      const beyond = f32x4.sub(f32x4.abs(f32x4.sub(along, middle)), middle);
      const aside = f32x4.sub(f32x4.mul(across, wayY), f32x4.mul(down, wayX));
      const away = f32x4.sqrt(f32x4.add(f32x4.mul(f32x4.mul(along, along), round), f32x4.mul(aside, aside)));
      const fall = f32x4.sub(full, f32x4.mul(away, falling));
      const inside = v128.and(
        v128.and(f32x4.lt(beyond, ends), f32x4.gt(fall, zero)),
        f32x4.lt(across, limit),
      );
      if (!v128.any_true(inside)) continue;
      const cover = f32x4.pmin(f32x4.pmax(f32x4.mul(f32x4.sub(edge, away), full), zero), full);
      const shade = dimmed(shadows, f32x4.pmin(f32x4.mul(fall, steepness), darkest));
      const glow = dimmed(halos, f32x4.mul(f32x4.mul(fall, fall), unit));
      const light = i8x16.max_u(glow, dimmed(cores, cover));
      const was = v128.load(start + 4 * at);
      const drawn = v128.or(i8x16.max_u(i8x16.min_u(was, v128.not(shade)), light), opaque);
      v128.store(start + 4 * at, v128.bitselect(drawn, was, inside));
    }
  }
}
