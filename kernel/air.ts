import {
  AIR_MARGIN,
  AIR_ROWS,
  air,
  airAcross,
  airPlaces,
  BEAM,
  bottom,
  GLOWS,
  ROWS,
  SHEEN,
  SINES,
  spareAir,
  top,
} from './memory';

// The air is the light in the tunnel, and is smooth enough to be worked out coarsely. Each point has a colour,
// and in its fourth byte how clearly the cells show through it.

// The numbers of an air row, by their offsets. systems/render/air.ts fills them in.
const WALL = 0;
const FOG = 16;
const WAVES = 32;
const SWEEP_TURN = 44;
const SWEEP = 48;
const RAYS = 52;
const GLOW = 56;

/** How far one wave of the weather bends the next, as a shift. */
const CURL = 5;

function round(table: usize, angle: i32): i32 {
  return load<i32>(table + ((angle >> 4) & 0xffc));
}

function sine(angle: i32): i32 {
  return load<i32>((angle >> 4) & 0xffc, SINES);
}

/** Writes the light that the cell under each point sheds. */
function shedLight(start: i32, end: i32, columns: i32): void {
  for (let at = start; at < end; at += 4) {
    const place = load<u32>(airPlaces + at);
    const row = ROWS + (place >>> 16);
    const column = (((load<u32>(row, 4) + place) & 0xffff) * columns) >>> 16;
    store<u32>(air + at, load<u32>((((load<u32>(row) >>> 27) << 6) + column) << 2, GLOWS));
  }
}

function blur(from: usize, to: usize, points: i32, apart: i32): void {
  const reach = 4 * apart;
  for (let at = 0; at < 4 * points; at += 16) {
    const before = v128.load(from + max(0, at - reach));
    const after = v128.load(from + min(4 * points - 16, at + reach));
    v128.store(to + at, i8x16.avgr_u(v128.load(from + at), i8x16.avgr_u(before, after)));
  }
}

/** Glow spreads over about twice `spread` points, which is at most 4. `drift` turns the shafts of light. */
export function lightAir(columns: i32, spread: i32, drift: i32): void {
  if (sine(16384) === 0) {
    for (let at = 0; at < 1024; at++)
      store<i32>(SINES + 4 * at, i32(Mathf.sin((f32(at) * Mathf.PI) / 512) * 256));
  }
  const start = 4 * airAcross * (top >> 3);
  const points = airAcross * (((bottom - top) >> 3) + 2 * AIR_MARGIN + 2);
  shedLight(start, start + 4 * points, columns);
  for (let apart = 1; apart <= spread; apart *= 2) {
    blur(air + start, spareAir, points, apart);
    blur(spareAir, air + start, points, apart * airAcross);
  }
  const first = 4 * AIR_MARGIN * airAcross;
  const last = 4 * points - first;
  const placed = airPlaces + start;
  const lit = air + start;
  for (let at = first; at < last; at += 4) {
    const angle = load<i32>(placed + at);
    const row = (angle >>> 22) << 6;
    const swell = sine(2 * angle + load<i32>(row, AIR_ROWS + WAVES));
    const ripple = sine(load<i32>(row, AIR_ROWS + WAVES + 4) - 3 * angle + (swell << CURL));
    const ridge =
      512 - abs(ripple + sine(5 * angle + load<i32>(row, AIR_ROWS + WAVES + 8) + (ripple << CURL)));
    const weather = 150 + (swell >> 3) + ((ridge * ridge * ridge) >> 20);
    const beam =
      load<i32>(row, AIR_ROWS + SWEEP) * round(BEAM, angle + load<i32>(row, AIR_ROWS + SWEEP_TURN));
    const rays = load<i32>(row, AIR_ROWS + RAYS);
    const shafts = rays === 0 ? 0 : (rays * sine(4 * angle + drift) * sine(13 * angle - 2 * drift)) >> 16;
    const wall = i32x4.mul(
      v128.load(row, AIR_ROWS + WALL),
      i32x4.splat((weather * round(SHEEN, angle) + beam) >> 8),
    );
    const fog = i32x4.mul(v128.load(row, AIR_ROWS + FOG), i32x4.splat(256 + shafts));
    const shed = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(lit + at)));
    const glow = i32x4.mul(shed, v128.load32_splat(row, AIR_ROWS + GLOW));
    const sum = i32x4.shr_s(i32x4.add(i32x4.add(wall, fog), glow), 8);
    const words = i16x8.narrow_i32x4_s(sum, sum);
    v128.store32_lane(lit + at, i8x16.narrow_i16x8_u(words, words), 0);
    store<u8>(lit + at, load<i32>(row, AIR_ROWS + FOG + 12), 3);
  }
}
