import { TAU } from '../../assets-gen/curves.ts';
import { BANDS, COLUMNS, cellAt, NOWHERE, TORSION, wrap } from '../../components/fixed-geometry.ts';

// Where everything is. The drawing and the picking both ask here, so they cannot disagree.
// A ring is one appearance of a band: ring 9 is band 2, one lap in. Radii are shares of the tunnel's mouth.

/** Angles are whole numbers, this many to a column. */
export const COLUMN_BITS = 10;
export const COLUMN = 1 << COLUMN_BITS;
export const FULL_TURN = COLUMNS * COLUMN;
/** Depths are whole numbers too, this many to a band, so that a lap of zoom leaves nothing to round. */
export const BAND = BANDS * 1024;
/** Inside this radius there is only light. */
export const THROAT = 0.06;

export interface Camera {
  /** How deep the mouth of the tunnel is, in bands. */
  zoom: number;
  /** Each band is this many times as wide as the next one in. */
  depth: number;
  /** How far the camera has turned, in columns. */
  turn: number;
  /** Each band's position as it is shown, part of the way through a glide. */
  readonly position: Float64Array;
}

/** The radius of the mouth in a box of this size: the outermost of the seven whole rings just fits. */
export function mouthOf(width: number, height: number): number {
  return 0.495 * Math.min(width, height);
}

export function zoomOf(camera: Camera): number {
  return Math.round(camera.zoom * BAND);
}

/** Columns lean a little where the game is played, and wind up into a spiral down the throat. */
export function swirlAt(radius: number): number {
  const sunk = -Math.log(radius);
  return Math.round(COLUMN * (0.9 * sunk + 3.2 * Math.max(0, sunk - 1.2) ** 2));
}

/** The angle of a ring's column 0, before the swirl. The camera rolls as it dives, by one torsion a lap. */
export function turnOf(camera: Camera, ring: number): number {
  const roll = Math.floor((TORSION * COLUMN * zoomOf(camera)) / (BANDS * BAND));
  const twist = TORSION * COLUMN * Math.floor(ring / BANDS);
  const turned = Math.round((camera.position[wrap(ring, BANDS)] - camera.turn) * COLUMN);
  return wrap(turned + roll - twist, FULL_TURN);
}

/** The radius at `down` of the way through a ring, from its outer edge. */
export function radiusOf(camera: Camera, ring: number, down: number): number {
  return camera.depth ** -((ring * BAND - zoomOf(camera)) / BAND + down);
}

/** In radians, clockwise from the right. `column` need not be whole. */
export function angleOf(camera: Camera, ring: number, column: number, radius: number): number {
  return (TAU * wrap(turnOf(camera, ring) + swirlAt(radius) + column * COLUMN, FULL_TURN)) / FULL_TURN;
}

export function ringAt(camera: Camera, radius: number): number {
  return Math.floor(
    (zoomOf(camera) + Math.floor((-BAND * Math.log(radius)) / Math.log(camera.depth))) / BAND,
  );
}

/** The first ring of `band` that reaches inside `radius`. */
export function ringWithin(camera: Camera, band: number, radius: number): number {
  const outermost = ringAt(camera, radius);
  return outermost + wrap(band - outermost, BANDS);
}

/** The cell drawn at a point, measured from the centre in mouths. */
export function pick(camera: Camera, x: number, y: number): number {
  const radius = Math.hypot(x, y);
  if (!(radius >= THROAT && radius < Infinity)) return NOWHERE;
  const ring = ringAt(camera, radius);
  const angle = (Math.atan2(y, x) / TAU) * FULL_TURN;
  return cellAt(wrap(ring, BANDS), Math.floor((angle - turnOf(camera, ring) - swirlAt(radius)) / COLUMN));
}
