import {
  AIR_MARGIN,
  airAcross,
  airDown,
  airPlaces,
  height,
  MOST_ROWS,
  places,
  placesAcross,
  softPlaces,
  width,
} from './memory';

// The place of every pixel, as a row and an angle. Angles run clockwise from the top, 65,536 to a turn.

let flat = false;
let lightHeight: f32 = 0;
let bend: f32 = 0;
let rowsPerPixel: f32 = 0;
let anglePerPixel: f32 = 0;

function plus(vector: v128, term: f32): v128 {
  return f32x4.add(vector, f32x4.splat(term));
}

function times(vector: v128, factor: f32): v128 {
  return f32x4.mul(vector, f32x4.splat(factor));
}

/** The arctangent is a polynomial, good to a tenth of one step of angle. */
function angleOf(right: v128, up: v128): v128 {
  const across = f32x4.abs(right);
  const along = f32x4.abs(up);
  const slope = f32x4.div(f32x4.pmin(across, along), plus(f32x4.pmax(across, along), 1e-9));
  const square = f32x4.mul(slope, slope);
  let sum = plus(times(square, 0.0208351), -0.085133);
  sum = plus(f32x4.mul(sum, square), 0.180141);
  sum = plus(f32x4.mul(sum, square), -0.3302995);
  sum = plus(f32x4.mul(sum, square), 0.999866);
  let angle = times(f32x4.mul(sum, slope), 32768 / Mathf.PI);
  angle = v128.bitselect(plus(f32x4.neg(angle), 16384), angle, f32x4.gt(across, along));
  angle = v128.bitselect(plus(f32x4.neg(angle), 32768), angle, f32x4.lt(up, f32x4.splat(0)));
  return v128.bitselect(f32x4.neg(angle), angle, f32x4.lt(right, f32x4.splat(0)));
}

function placeOf(distance: v128, angle: v128): v128 {
  const row = i32x4.trunc_sat_f32x4_s(times(distance, rowsPerPixel));
  const bounded = i32x4.max_s(i32x4.splat(0), i32x4.min_s(row, i32x4.splat(MOST_ROWS - 1)));
  return v128.or(i32x4.shl(bounded, 19), v128.and(i32x4.trunc_sat_f32x4_s(angle), i32x4.splat(0xffff)));
}

/** The same sum as `locate` in systems/render/camera.ts. */
function locate(x: v128, y: f32): v128 {
  const down = y - lightHeight;
  const squeeze: f32 = 1 - bend * bend;
  const root = f32x4.sqrt(plus(times(f32x4.mul(x, x), squeeze), down * down));
  const radius = times(plus(root, -bend * down), 1 / squeeze);
  return placeOf(radius, angleOf(x, plus(times(radius, bend), -down)));
}

function surveyGrid(table: usize, across: i32, down: i32, left: f32, top: f32, step: f32): void {
  for (let line = 0; line < down; line++) {
    const y = top + step * f32(line);
    for (let at = 0; at < across; at += 4) {
      const x = plus(times(plus(f32x4(0, 1, 2, 3), f32(at)), step), left);
      const place = flat ? placeOf(f32x4.splat(y), times(x, anglePerPixel)) : locate(x, y);
      v128.store(table + 4 * (line * across + at), place);
    }
  }
}

function survey(): void {
  const margin: f32 = 0.5 - 8 * f32(AIR_MARGIN);
  surveyGrid(places, placesAcross, height, width & 1 ? 0 : 0.5, 0.5, 1);
  surveyGrid(softPlaces, placesAcross >> 1, (height >> 1) + 1, 1, 0.5, 2);
  surveyGrid(airPlaces, airAcross, airDown, margin - f32(width) / 2, margin, 8);
}

/** Rows are circles round a light `lightY` pixels from the top. Each one's centre lies lower by `lean` of its radius. */
export function surveyTunnel(lightY: f32, lean: f32, rows: f32): void {
  flat = false;
  lightHeight = lightY;
  bend = lean;
  rowsPerPixel = rows;
  survey();
}

/** Rows are lines, from the top down. */
export function surveyFlat(angle: f32, rows: f32): void {
  flat = true;
  anglePerPixel = angle;
  rowsPerPixel = rows;
  survey();
}
