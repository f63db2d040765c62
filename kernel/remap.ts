import { gather } from './gather';
import { light, stretchAir } from './light';
import { colours, height, PIXELS, places, placesAcross, softAbove, softBelow, width } from './memory';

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
  return PIXELS + 4 * y * width;
}

/** Every pixel of the circle. Every third line is darker by `scanlines` 255ths. */
export function drawSharp(columns: i32, centre: f32, radius: f32, scanlines: i32): void {
  const left = (width - 1) >> 1;
  const right = width >> 1;
  stretchAir(0, false);
  for (let y = 0; y < height; y++) {
    if ((y & 7) === 0) stretchAir((y >> 3) + 1, false);
    const reach = halfChord(y, centre, radius);
    if (reach === 0) continue;
    // Vectors may run a little past the circle. Past the screen they would spoil the next line, but it is drawn next.
    gather(places + 4 * y * placesAcross, reach + 3, 1, columns, colours + 4 * left, colours + 4 * right);
    light(colours, lineAt(y), y, left + 1 - reach, right + reach, y % SCANLINE_PITCH === 1 ? scanlines : 0);
  }
}

/**
 * Doubles the soft colours from `from` to `to` into the line `y`, and the line before it, which lies half way to
 * the last soft line. Red is taken from `drift` 65,536ths of the way back to `edge`.
 */
function swell(y: i32, from: i32, to: i32, edge: i32, drift: i32): void {
  const soft = y & 2 ? softBelow : softAbove;
  const last = y === 0 ? soft : y & 2 ? softAbove : softBelow;
  // Nothing above the screen is shown, and a line below it falls in slack.
  const own = y < height ? lineAt(y) : colours;
  const before = y > 0 ? lineAt(y - 1) : colours;
  const red = i32x4.splat(0xff);
  for (let at = from; at < to; at += 4) {
    const here = 4 * at;
    const there = 4 * (at + ((edge - at) * drift) / 65536);
    const now = v128.bitselect(v128.load(soft + there), v128.load(soft + here), red);
    const next = v128.bitselect(v128.load(soft + there, 4), v128.load(soft + here, 4), red);
    const was = v128.bitselect(v128.load(last + there), v128.load(last + here), red);
    const wasNext = v128.bitselect(v128.load(last + there, 4), v128.load(last + here, 4), red);
    const between = i8x16.avgr_u(now, next);
    const above = i8x16.avgr_u(now, was);
    const aboveBetween = i8x16.avgr_u(between, i8x16.avgr_u(was, wasNext));
    v128.store(own + 2 * here, v128.shuffle<u32>(now, between, 0, 4, 1, 5));
    v128.store(own + 2 * here, v128.shuffle<u32>(now, between, 2, 6, 3, 7), 16);
    v128.store(before + 2 * here, v128.shuffle<u32>(above, aboveBetween, 0, 4, 1, 5));
    v128.store(before + 2 * here, v128.shuffle<u32>(above, aboveBetween, 2, 6, 3, 7), 16);
  }
}

/** All that lies outside the circle, out of focus: every second pixel of every second line, and averages between. */
export function drawSoft(columns: i32, centre: f32, radius: f32, dim: i32, drift: i32): void {
  const middle = width >> 2;
  const across = (width + 1) >> 1;
  const inner = max(f32(0), radius - f32(OVERLAP));
  stretchAir(0, true);
  for (let y = 0; y <= height; y += 2) {
    if ((y & 7) === 0) stretchAir((y >> 3) + 1, true);
    const soft = y & 2 ? softBelow : softAbove;
    const hole = y === 0 ? 0 : min(halfChord(y, centre, inner) >> 1, middle);
    // The places of a line's even pixels mirror those of its odd ones, which is near enough out of focus.
    const first = places + 4 * (min(y, height - 1) * placesAcross + 2 * hole);
    gather(
      first,
      middle + 2 - hole,
      2,
      columns,
      colours + 4 * (middle - 1 - hole),
      colours + 4 * (middle + hole),
    );
    light(colours, soft, y, 0, middle - hole, dim);
    light(colours, soft, y, middle + hole, across + 1, dim);
    // The right goes first, since it may run over into the start of the next line.
    swell(y, middle + hole, across, middle + hole, drift);
    swell(y, 0, middle - hole, middle - hole, drift);
  }
}
