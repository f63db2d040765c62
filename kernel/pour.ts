import { bottom, pixels, top, width } from './memory';
import { arch, dot, fraction, plus, rest, share, shine, squared, times } from './vectors';

/** The least of the lanes that are `wanted`. */
function least(lanes: v128, wanted: v128): f32 {
  const four = v128.bitselect(lanes, f32x4.splat(1e6), wanted);
  const two = f32x4.pmin(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmin(two, v128.shuffle<f32>(two, two, 1, 0, 3, 2)), 0);
}

/**
 * One length of a stream of water, between two cuts across it. A cut has a middle, a way to one bank, how strongly
 * the water shows there (0–1), and how far it has flowed. The water is `strands` streaks that each fall at their own
 * pace, with as much `contrast` as is safe. Lengths that share a cut meet exactly. Each `step` lines, 1 or 2, are
 * lit alike.
 */
export function pour(
  x: f32,
  y: f32,
  bankX: f32,
  bankY: f32,
  strength: f32,
  flowed: f32,
  toX: f32,
  toY: f32,
  toBankX: f32,
  toBankY: f32,
  toStrength: f32,
  toFlowed: f32,
  strands: f32,
  step: i32,
  time: f32,
  contrast: f32,
  deep: u32,
  bright: u32,
  white: u32,
): void {
  const first = i32(max(f32(top), min(y - abs(bankY), toY - abs(toBankY))));
  const last = i32(min(f32(bottom), max(y + abs(bankY), toY + abs(toBankY)) + 1));
  const xs = f32x4(x - bankX, x + bankX, toX + toBankX, toX - toBankX);
  const ys = f32x4(y - bankY, y + bankY, toY + toBankY, toY - toBankY);
  const nextYs = v128.shuffle<f32>(ys, ys, 1, 2, 3, 0);
  const slopes = f32x4.div(f32x4.sub(v128.shuffle<f32>(xs, xs, 1, 2, 3, 0), xs), f32x4.sub(nextYs, ys));
  // Each cut's normal, pointing downstream.
  const way: f32 = (toX - x) * bankY - (toY - y) * bankX > 0 ? 1 : -1;
  const near = way / sqrt(bankX * bankX + bankY * bankY);
  const far = way / sqrt(toBankX * toBankX + toBankY * toBankY);
  for (let line = first & -step; line < last; line += step) {
    const down = f32(line) + f32(step) / 2;
    const level = f32x4.splat(down);
    // Only the pixels between the edges that cross this line are tried.
    const crosses = v128.xor(f32x4.lt(ys, level), f32x4.lt(nextYs, level));
    const crossings = f32x4.add(xs, f32x4.mul(slopes, f32x4.sub(level, ys)));
    const left = i32(max(f32(0), least(crossings, crosses) - 1));
    const right = i32(min(f32(width), 1 - least(f32x4.neg(crossings), crosses)));
    const below = line + step > bottom ? 0 : 4 * width * (step - 1);
    const start = pixels + 4 * line * width;
    for (let at = left; at < right; at += 4) {
      const across = plus(f32x4(0.5, 1.5, 2.5, 3.5), f32(at));
      const past = plus(times(plus(across, -x), near * bankY), near * bankX * (y - down));
      const before = plus(times(plus(across, -toX), far * toBankY), far * toBankX * (toY - down));
      const along = f32x4.div(past, f32x4.sub(past, before));
      const wideX = plus(times(along, toBankX - bankX), bankX);
      const wideY = plus(times(along, toBankY - bankY), bankY);
      const offX = f32x4.sub(across, plus(times(along, toX - x), x));
      const offY = plus(times(along, y - toY), down - y);
      const aside = f32x4.div(dot(offX, offY, wideX, wideY), dot(wideX, wideY, wideX, wideY));
      const middling = rest(squared(aside));
      const inside = v128.and(
        v128.and(f32x4.ge(past, f32x4.splat(0)), f32x4.lt(before, f32x4.splat(0))),
        v128.and(f32x4.gt(middling, f32x4.splat(0)), f32x4.lt(across, f32x4.splat(f32(width)))),
      );
      const lane = times(plus(aside, 1), strands / 2);
      const luck = fraction(times(squared(plus(f32x4.floor(lane), 3)), 0.382));
      const gone = plus(times(along, toFlowed - flowed), flowed - time);
      // A streak brightens toward its head.
      const phase = fraction(f32x4.add(f32x4.mul(gone, plus(times(luck, 0.5), 0.45)), times(luck, 7)));
      const streak = f32x4.pmin(squared(phase), times(rest(phase), 9));
      const glint = f32x4.mul(squared(arch(lane)), plus(times(streak, 0.85), 0.36));
      const shown = f32x4.mul(
        share(times(middling, 2.2)),
        plus(times(along, toStrength - strength), strength),
      );
      const tone = share(f32x4.mul(shown, plus(times(plus(glint, -0.3), contrast), 0.36)));
      shine(start + 4 * at, below, inside, share(times(squared(shown), 0.85)), tone, deep, bright, white);
    }
  }
}
