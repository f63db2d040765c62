import { gather } from './gather';
import { light, stretchAir } from './light';
import {
  bottom,
  colours,
  height,
  pixels,
  places,
  placesAcross,
  softAbove,
  softBelow,
  softPlaces,
  top,
  width,
} from './memory';
import { pinned, pinnedAddress } from './pinned';
import { whirlLine } from './whirl';

// The frame is a sharp circle on a soft surround. The circle's centre is in the middle of the line `centre`.

const SCANLINE_PITCH = 3;
/** The surround reaches this many pixels under the circle, where its edge is spoilt. */
const OVERLAP = 12;

/** Half the width of a circle at the line `y`, in pixels, and no more than half the screen. */
function halfChord(y: i32, centre: f32, radius: f32): i32 {
  const down = f32(y) + 0.5 - centre;
  return i32(min(f32((width + 1) >> 1), sqrt(max(f32(0), radius * radius - down * down))));
}

function lineAt(y: i32): usize {
  return pixels + 4 * y * width;
}

/** Every pixel of the circle. Every third line is darker by `scanlines` 255ths. */
export function drawSharp(columns: i32, centre: f32, radius: f32, scanlines: i32): void {
  const left = (width - 1) >> 1;
  const right = width >> 1;
  stretchAir(top >> 3, false);
  for (let y = top; y < bottom; y++) {
    if ((y & 7) === 0) stretchAir((y >> 3) + 1, false);
    const reach = halfChord(y, centre, radius);
    if (reach === 0) continue;
    // Vectors may run a little past the circle. Past the screen they would spoil the next line, but it is drawn next.
    gather(places + 4 * y * placesAcross, reach + 3, columns, colours + 4 * left, colours + 4 * right);
    whirlLine(y, left + 1 - reach, right + reach, 0.5 - f32(width) / 2, 1, columns);
    light(colours, lineAt(y), y, left + 1 - reach, right + reach, y % SCANLINE_PITCH === 1 ? scanlines : 0);
  }
}

/** Doubles the soft colours from `from` to `to` into the line `y`, and into the one before, half way to the last. */
function swell(y: i32, from: i32, to: i32): void {
  const soft = pinnedAddress(y & 2 ? softBelow : softAbove);
  const last = pinnedAddress(y === 0 ? soft : y & 2 ? softAbove : softBelow);
  // Lines that are off the screen go to a spare buffer.
  const own = pinnedAddress(y < height ? lineAt(y) : colours);
  const before = pinnedAddress(y > 0 ? lineAt(y - 1) : colours);
  for (let at = 4 * from; at < 4 * to; at += 16) {
    const now = v128.load(soft + at);
    const between = i8x16.avgr_u(now, v128.load(soft + at, 4));
    const above = i8x16.avgr_u(now, v128.load(last + at));
    const aboveBetween = i8x16.avgr_u(between, i8x16.avgr_u(v128.load(last + at), v128.load(last + at, 4)));
    v128.store(own + 2 * at, v128.shuffle<u32>(now, between, 0, 4, 1, 5));
    v128.store(own + 2 * at, v128.shuffle<u32>(now, between, 2, 6, 3, 7), 16);
    v128.store(before + 2 * at, v128.shuffle<u32>(above, aboveBetween, 0, 4, 1, 5));
    v128.store(before + 2 * at, v128.shuffle<u32>(above, aboveBetween, 2, 6, 3, 7), 16);
  }
}

/** Drags the red of the colours past `hole` outward, by `drift` 65,536ths of their way from it. */
function driftRed(middle: i32, hole: i32, drift: i32): void {
  const red = pinned(i32x4.splat(0xff));
  const centre = colours + 4 * middle;
  for (let out = middle + 1; (out - hole) * drift >= 65536; out -= 4) {
    const lag = 4 * (((out - hole) * drift) >> 16);
    const right = centre + 4 * (out - 4);
    const left = centre - 4 * out;
    v128.store(right, v128.bitselect(v128.load(right - lag), v128.load(right), red));
    v128.store(left, v128.bitselect(v128.load(left + lag), v128.load(left), red));
  }
}

/** All that lies outside the circle, out of focus: every second pixel of every second line, and averages between. */
export function drawSoft(columns: i32, centre: f32, radius: f32, dim: i32, drift: i32): void {
  const middle = width >> 2;
  const across = (width + 1) >> 1;
  const inner = max(f32(0), radius - f32(OVERLAP));
  stretchAir(top >> 3, true);
  for (let y = top; y <= bottom; y += 2) {
    if ((y & 7) === 0) stretchAir((y >> 3) + 1, true);
    const soft = y & 2 ? softBelow : softAbove;
    const hole = y === 0 ? 0 : min(halfChord(y, centre, inner) >> 1, middle);
    const first = softPlaces + 4 * ((y >> 1) * (placesAcross >> 1) + hole);
    gather(
      first,
      middle + 3 - hole,
      columns,
      colours + 4 * (middle - 1 - hole),
      colours + 4 * (middle + hole),
    );
    whirlLine(y, 0, middle - hole, 1 - 2 * f32(middle), 2, columns);
    whirlLine(y, middle + hole, across + 1, 1 - 2 * f32(middle), 2, columns);
    driftRed(middle, hole, drift);
    light(colours, soft, y, 0, middle - hole, dim);
    light(colours, soft, y, middle + hole, across + 1, dim);
    // The right goes first, since it may run over into the start of the next line.
    swell(y, middle + hole, across);
    swell(y, 0, middle - hole);
  }
}
