import { times, wholeBits } from './floats';
import {
  AIR_ROWS,
  air,
  airAcross,
  airDown,
  airPlaces,
  BEAM,
  GLOWS,
  ROWS,
  SHEEN,
  SINES,
  spareAir,
} from './memory';

// The air is the light in the tunnel, and is smooth enough to be worked out coarsely. Each point has a colour,
// and in its fourth byte how clearly the cells show through it.

// The floats of an air row, by their offsets. systems/render/air.ts fills them in.
const WALL = 0;
const FOG = 16;
const WAVES = 32;
const SWEEP_TURN = 44;
const SWEEP = 48;
const RAYS = 52;
const GLOW = 56;

/** How far one wave of the weather bends the next. */
const CURL: f32 = 9000;

function round(table: usize, angle: i32): f32 {
  return load<f32>(table + ((angle >> 4) & 0xffc));
}

function sine(angle: i32): f32 {
  return round(SINES, angle);
}

/** Writes the light that the cell under each point sheds. */
function shedLight(points: i32, columns: i32): void {
  for (let at = 0; at < 4 * points; at += 4) {
    const place = load<u32>(airPlaces + at);
    const row = ROWS + ((place >>> 16) << 3);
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
    for (let at = 0; at < 1024; at++) store<f32>(SINES + 4 * at, Mathf.sin((f32(at) * Mathf.PI) / 512));
  }
  const points = airAcross * airDown;
  shedLight(points, columns);
  for (let apart = 1; apart <= spread; apart *= 2) {
    blur(air, spareAir, points, apart);
    blur(spareAir, air, points, apart * airAcross);
  }
  for (let at = 0; at < 4 * points; at += 4) {
    const angle = load<i32>(airPlaces + at);
    const row = AIR_ROWS + ((angle >>> 19) << 6);
    const swell = sine(2 * angle + load<i32>(row, WAVES));
    const ripple = sine(load<i32>(row, WAVES + 4) - 3 * angle + i32(CURL * swell));
    const ridge: f32 = 1 - abs(ripple + sine(5 * angle + load<i32>(row, WAVES + 8) + i32(CURL * ripple))) / 2;
    const weather: f32 = 0.62 + 0.16 * swell + 0.5 * ridge * ridge * ridge;
    const beam = load<f32>(row, SWEEP) * round(BEAM, angle + load<i32>(row, SWEEP_TURN));
    const shafts: f32 = 1 + load<f32>(row, RAYS) * sine(4 * angle + drift) * sine(13 * angle - 2 * drift);
    const wall = times(v128.load(row, WALL), weather * round(SHEEN, angle) + beam);
    const fog = f32x4.mul(v128.load(row, FOG), f32x4.replace_lane(f32x4.splat(shafts), 3, 1));
    const shed = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(air + at)));
    const light = f32x4.add(f32x4.add(wall, fog), times(f32x4.convert_i32x4_s(shed), load<f32>(row, GLOW)));
    const whole = v128.and(wholeBits(light), i32x4.splat(0x3fff));
    const words = i16x8.narrow_i32x4_s(whole, whole);
    v128.store32_lane(air + at, i8x16.narrow_i16x8_u(words, words), 0);
  }
}
