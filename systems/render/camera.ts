import { TAU } from '../../assets-gen/curves.ts';
import { cellAt, NOWHERE, outerBand, type Shaped, wrap } from '../../components/geometry.ts';

// The tunnel's geometry on screen. Drawing and picking both use it, so they cannot disagree. A ring is one appearance
// of a band: with seven bands, ring 9 is band 2, one lap in. Lengths are shares of the mouth's radius.

/** Turns are whole numbers, this many to a column. */
const COLUMN = 1024;
/** Depths are whole numbers too, this many to a band, so that a lap of zoom leaves nothing to round. */
export const BAND = 8192;
/** Inside this radius there is only light. */
export const THROAT = 0.06;
/** We look down the tunnel from above its floor: its far end lies this far over the middle of its mouth. */
export const BEND = 0.2;
/** The depth of view at which a tunnel of 7×48 just shows its whole lap. Other shapes follow from it. */
export const STANDARD_DEPTH = 1.22;

/** Past the lap in play, rings crowd together as they would in perspective. Both are in logarithms of the radius. */
const KNEE = 1.6;
const CROWDING = 0.8;

export interface Camera extends Shaped {
  /** How deep the mouth of the tunnel is, in bands. */
  zoom: number;
  /** The player's depth of view. */
  depth: number;
  /** How far the camera has turned, in columns. */
  turn: number;
  /** Each band's position as it is shown, part of the way through a glide. */
  readonly position: Float64Array;
  /** By band, the columns through which cells bend at its inward border, to meet the cells that they touch. */
  readonly lean: Float32Array;
}

export interface Point {
  x: number;
  y: number;
}

/** The radius of the mouth in a box of this size: the outermost whole ring just fits. */
export function mouthOf(width: number, height: number): number {
  return 0.495 * Math.min(width, height);
}

export function zoomOf(camera: Camera): number {
  return Math.round(camera.zoom * BAND);
}

/** The logarithm of one ring's radius over the next one's. Cells keep their proportions as far as a whole lap fits. */
export function pitchOf({ shape: { bands, columns }, depth }: Camera): number {
  const lap = 7 + 0.3 * Math.max(0, bands - 7);
  return Math.log(depth) * Math.min(48 / columns, lap / bands);
}

/** How far below the mouth a radius lies, in bands times the pitch. */
export function sunkAt(radius: number): number {
  const sunk = -Math.log(radius);
  return sunk + CROWDING * Math.max(0, sunk - KNEE) ** 2;
}

/** The radius at `down` of the way through a ring, from its outer edge. */
export function radiusOf(camera: Camera, ring: number, down: number): number {
  const sunk = ((ring * BAND - zoomOf(camera)) / BAND + down) * pitchOf(camera);
  if (sunk <= KNEE) return Math.exp(-sunk);
  return Math.exp(-KNEE - (Math.sqrt(1 + 4 * CROWDING * (sunk - KNEE)) - 1) / (2 * CROWDING));
}

/** In turns. Columns lean a little where the game is played, and wind into a spiral beyond it either way. */
export function swirlAt(radius: number): number {
  const sunk = -Math.log(radius);
  return 0.04 * sunk + 0.075 * Math.max(0, sunk - 1) ** 2 - 0.07 * Math.min(0, sunk) ** 2;
}

/** Where a ring's column 0 lies, in columns, on a camera that does not roll. */
export function placeOfRing({ shape, position, turn }: Camera, ring: number): number {
  return position[wrap(ring, shape.bands)] - turn - shape.seamShift * Math.floor(ring / shape.bands);
}

/** The same for a camera that rolls as it dives, by the seam's shift in each lap. */
export function turnOf(camera: Camera, ring: number): number {
  const { bands, columns, seamShift } = camera.shape;
  const roll = Math.floor((seamShift * COLUMN * zoomOf(camera)) / (bands * BAND));
  const shifted = seamShift * COLUMN * Math.floor(ring / bands);
  const turned = Math.round(placeOfRing(camera, wrap(ring, bands)) * COLUMN);
  return wrap(turned + roll - shifted, columns * COLUMN) / COLUMN;
}

/** How many columns a band's cells are bent aside, `down` of the way through. Two bands meet half way. */
export function leanAt(camera: Camera, band: number, down: number): number {
  const edge = Math.min(1, Math.abs(2 * down - 1));
  const lean = down > 0.5 ? camera.lean[band] : -camera.lean[outerBand(camera, band)];
  return (lean * edge * edge) / 2;
}

/** In radians, clockwise from the right. `place` is in columns. */
export function angleOf({ shape }: Shaped, place: number, radius: number): number {
  return TAU * (place / shape.columns + swirlAt(radius));
}

/** How far below the middle of the mouth the centre of a circle lies. */
export function dropOf(radius: number): number {
  return BEND * (radius - 1);
}

/** The radius of the circle through a point, measured from the middle of the mouth. */
export function locate(x: number, y: number): number {
  const down = y + BEND;
  const squeeze = 1 - BEND * BEND;
  return (Math.sqrt(squeeze * x * x + down * down) - BEND * down) / squeeze;
}

/** The depth at a radius, in `BAND`ths of a band. */
function depthAt(camera: Camera, radius: number): number {
  return zoomOf(camera) + Math.floor((BAND * sunkAt(radius)) / pitchOf(camera));
}

export function ringAt(camera: Camera, radius: number): number {
  return Math.floor(depthAt(camera, radius) / BAND);
}

/** The first ring of `band` that reaches inside `radius`. */
export function ringWithin(camera: Camera, band: number, radius: number): number {
  const outermost = ringAt(camera, radius);
  return outermost + wrap(band - outermost, camera.shape.bands);
}

/** The cell drawn at a point, measured from the middle of the mouth. */
export function pick(camera: Camera, x: number, y: number): number {
  const radius = locate(x, y);
  if (!(radius >= THROAT && radius < Infinity)) return NOWHERE;
  const ring = ringAt(camera, radius);
  const band = wrap(ring, camera.shape.bands);
  const place = (Math.atan2(y - dropOf(radius), x) / TAU - swirlAt(radius)) * camera.shape.columns;
  const lean = leanAt(camera, band, depthAt(camera, radius) / BAND - ring);
  return cellAt(camera, band, Math.floor(place - turnOf(camera, ring) - lean));
}
