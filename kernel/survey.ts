import {
  AIR_MARGIN,
  airAcross,
  airPlaces,
  height,
  MOST_ROWS,
  places,
  placesAcross,
  softPlaces,
  width,
} from './memory';
import { angleOf, plus, squared, times } from './vectors';

// The place of every pixel, as a row and an angle. Angles run clockwise from the top, 65,536 to a turn.

let flat = false;
let lightHeight: f32 = 0;
let bend: f32 = 0;
let rowsPerPixel: f32 = 0;
let anglePerPixel: f32 = 0;

function placeOf(distance: v128, angle: v128): v128 {
  const row = i32x4.trunc_sat_f32x4_s(times(distance, rowsPerPixel));
  const bounded = i32x4.max_s(i32x4.splat(0), i32x4.min_s(row, i32x4.splat(MOST_ROWS - 1)));
  return v128.or(i32x4.shl(bounded, 19), v128.and(i32x4.trunc_sat_f32x4_s(angle), i32x4.splat(0xffff)));
}

/** The places of four points, whose `x` is from the middle of the screen. It is the sum of `locate` in systems/render/camera.ts. */
export function placesAt(x: v128, y: v128): v128 {
  if (flat) return placeOf(y, times(x, anglePerPixel));
  const down = plus(y, -lightHeight);
  const squeeze: f32 = 1 - bend * bend;
  const root = f32x4.sqrt(f32x4.add(times(squared(x), squeeze), squared(down)));
  const radius = times(f32x4.sub(root, times(down, bend)), 1 / squeeze);
  return placeOf(radius, angleOf(x, f32x4.sub(times(radius, bend), down)));
}

/** A table with a place for every `step` pixels, whose first is at (`left`, `above`). */
function surveyGrid(table: usize, across: i32, lines: i32, left: f32, above: f32, step: i32): void {
  for (let line = 0; line < lines; line++) {
    const y = f32x4.splat(above + f32(step * line));
    for (let at = 0; at < across; at += 4) {
      const x = plus(times(plus(f32x4(0, 1, 2, 3), f32(at)), f32(step)), left);
      v128.store(table + 4 * (line * across + at), placesAt(x, y));
    }
  }
}

/** Fills the screen's tables of places, for the present view. */
export function survey(): void {
  const margin: f32 = 0.5 - 8 * f32(AIR_MARGIN);
  surveyGrid(places, placesAcross, height, width & 1 ? 0 : 0.5, 0.5, 1);
  surveyGrid(softPlaces, placesAcross >> 1, (height >> 1) + 1, 1, 0.5, 2);
  surveyGrid(airPlaces, airAcross, (height >> 3) + 2 * AIR_MARGIN + 2, margin - f32(width) / 2, margin, 8);
}

/** Rows are circles round a light `lightY` pixels from the top. Each one's centre lies lower by `lean` of its radius. */
export function viewTunnel(lightY: f32, lean: f32, rows: f32): void {
  flat = false;
  lightHeight = lightY;
  bend = lean;
  rowsPerPixel = rows;
}

/** Rows are lines, from the top down. */
export function viewFlat(angle: f32, rows: f32): void {
  flat = true;
  anglePerPixel = angle;
  rowsPerPixel = rows;
}
