import { bottom, pixels, top, width } from './memory';
import { angleOf, arch, dot, plus, rest, share, shine, squared, times } from './vectors';

/** Each arm is combed into this many wisps. */
const WISPS: f32 = 4;
/** From this radius in pixels, the wisps are so broad that two lines can share their light. */
const BROAD: f32 = 64;

/**
 * Arms of light that wind from an `eye`, as a share of the `radius`, and die away at the rim. `winding` arms cross any
 * way out, and `turned` of them have passed. With no `arms` they are ripples.
 */
export function spiral(
  x: f32,
  y: f32,
  radius: f32,
  eye: f32,
  arms: f32,
  winding: f32,
  turned: f32,
  strength: f32,
  deep: u32,
  bright: u32,
  white: u32,
): void {
  const last = i32(min(f32(bottom), y + radius));
  const step = radius < BROAD ? 1 : 2;
  for (let line = i32(max(f32(top), y - radius)) & -step; line < last; line += step) {
    const rise = (y - f32(line) - f32(step) / 2) / radius;
    const below = line + step > bottom ? 0 : 4 * width * (step - 1);
    const half = radius * sqrt(max(f32(0), 1 - rise * rise));
    const right = i32(min(f32(width), x + half));
    const start = pixels + 4 * line * width;
    const up = f32x4.splat(rise);
    for (let at = i32(max(f32(0), x - half)); at < right; at += 4) {
      const pixel = plus(f32x4(0.5, 1.5, 2.5, 3.5), f32(at));
      const across = times(plus(pixel, -x), 1 / radius);
      const out = f32x4.sqrt(dot(across, up, across, up));
      const round = arms ? times(angleOf(across, up), arms / 65536) : f32x4.splat(0);
      const phase = plus(f32x4.add(round, times(f32x4.sqrt(out), winding)), -turned);
      const near = share(times(rest(out), 1 / (1 - eye)));
      const open = times(share(times(plus(out, -eye), 14)), strength);
      const wisp = plus(times(arch(times(phase, WISPS)), 0.5), 0.5);
      // The arms run together into a wall round the eye.
      const arm = f32x4.mul(f32x4.mul(squared(squared(arch(phase))), wisp), near);
      const wall = squared(squared(squared(near)));
      const tone = share(f32x4.mul(open, f32x4.add(times(arm, 1.15), times(wall, 0.6))));
      const cover = share(f32x4.mul(open, f32x4.add(times(squared(near), 0.7), times(arm, 0.5))));
      shine(
        start + 4 * at,
        below,
        f32x4.lt(pixel, f32x4.splat(f32(right))),
        cover,
        tone,
        deep,
        bright,
        white,
      );
    }
  }
}
