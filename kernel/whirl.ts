import { gather } from './gather';
import { bentPlaces, colours, WHIRLS } from './memory';
import { placesAt } from './survey';
import { dot, plus, rest, share, squared, times } from './vectors';

// A storm bends the picture: the pixels round it show other places than their own. Nothing is read back from the
// frame, so a storm may lie across the lines of two painters.

/** How much a storm magnifies, for each part of its twist. */
const SWELL: f32 = 1;

/** The places that four points show, as all the storms together bend them. */
function bentPlacesAt(x: v128, y: f32): v128 {
  let bentX = x;
  let bentY = f32x4.splat(y);
  for (let whirl = WHIRLS; load<f32>(whirl, 8) > 0; whirl += 16) {
    const radius = load<f32>(whirl, 8);
    if (abs(y - load<f32>(whirl, 4)) >= radius) continue;
    const right = plus(x, -load<f32>(whirl));
    const down = f32x4.splat(y - load<f32>(whirl, 4));
    const near = squared(squared(share(rest(times(dot(right, down, right, down), 1 / (radius * radius))))));
    const twist = times(near, load<f32>(whirl, 12));
    const swell = times(f32x4.abs(twist), -SWELL);
    bentX = f32x4.add(bentX, dot(right, down, swell, twist));
    bentY = f32x4.add(bentY, dot(down, right, swell, f32x4.neg(twist)));
  }
  return placesAt(bentX, bentY);
}

/** Finds again those of a line's colours, from `from` to `to`, that lie in a storm. They are `step` pixels apart, from `left`. */
export function whirlLine(line: i32, from: i32, to: i32, left: f32, step: f32, columns: i32): void {
  const y = f32(line) + 0.5;
  for (let whirl = WHIRLS; load<f32>(whirl, 8) > 0; whirl += 16) {
    // Nearer its rim than this, it moves nothing by half a pixel.
    const radius = 0.9 * load<f32>(whirl, 8);
    const down = y - load<f32>(whirl, 4);
    if (abs(down) >= radius) continue;
    const half = sqrt(radius * radius - down * down);
    const first = max(from, i32((load<f32>(whirl) - half - left) / step));
    const count = min(to, i32((load<f32>(whirl) + half - left) / step)) - first;
    if (count <= 0) continue;
    for (let at = 0; at < count; at += 4) {
      const x = plus(times(plus(f32x4(0, 1, 2, 3), f32(first + at)), step), left);
      v128.store(bentPlaces + 4 * at, bentPlacesAt(x, y));
    }
    gather(bentPlaces, count, columns, 0, colours + 4 * first);
  }
}
