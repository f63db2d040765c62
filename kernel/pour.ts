import { bottom, pixels, top, width } from './memory';
import { arch, dot, fraction, lit, plus, rest, share, squared, times } from './vectors';

/**
 * One length of a stream of water, between two cuts across it. A cut has a middle, a way to one bank, how strongly
 * the water shows there (0–1), and how far it has flowed. The water is `strands` streaks that each fall at their own
 * pace, with as much `contrast` as is safe. Lengths that share a cut meet exactly.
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
  time: f32,
  contrast: f32,
  deep: u32,
  bright: u32,
  white: u32,
): void {
  const left = i32(max(f32(0), min(x - abs(bankX), toX - abs(toBankX))));
  const right = i32(min(f32(width), max(x + abs(bankX), toX + abs(toBankX)) + 1));
  const first = i32(max(f32(top), min(y - abs(bankY), toY - abs(toBankY))));
  const last = i32(min(f32(bottom), max(y + abs(bankY), toY + abs(toBankY)) + 1));
  // Each cut's normal, pointing downstream.
  const way: f32 = (toX - x) * bankY - (toY - y) * bankX > 0 ? 1 : -1;
  const near = way / sqrt(bankX * bankX + bankY * bankY);
  const far = way / sqrt(toBankX * toBankX + toBankY * toBankY);
  for (let line = first; line < last && left < right; line++) {
    const down = f32(line) + 0.5;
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
      if (!v128.any_true(inside)) continue;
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
      const was = v128.load(start + 4 * at);
      const cover = share(times(squared(shown), 0.85));
      const drawn = lit(was, cover, tone, i32x4.splat(deep), i32x4.splat(bright), i32x4.splat(white));
      v128.store(start + 4 * at, v128.bitselect(drawn, was, inside));
    }
  }
}
