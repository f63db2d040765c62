import { TAU } from '../../assets-gen/curves.ts';
import { bandOf, columnOf, wrap } from '../../components/geometry.ts';
import {
  angleOf,
  type Camera,
  dropOf,
  leanAt,
  locate,
  mouthOf,
  type Point,
  pitchOf,
  radiusOf,
  ringWithin,
  THROAT,
  turnOf,
} from './camera.ts';

// From a cell to where it is drawn, in the units of whatever box the picture fills.

export type { Point };

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Spot extends Point {
  /** Of the way outward: radians, clockwise from the right. */
  angle: number;
  /** Of a cell here. */
  width: number;
  height: number;
}

/** One appearance of a band. It gives the spot at a column, and `down` of the way in from its outer edge. */
export type Lap = (column: number, down: number) => Spot;

export function lapOf(camera: Camera, box: Box, ring: number): Lap {
  const mouth = mouthOf(box.width, box.height);
  const band = wrap(ring, camera.shape.bands);
  const turn = turnOf(camera, ring);
  const pitch = pitchOf(camera);
  return (column, down) => {
    const radius = radiusOf(camera, ring, down);
    const angle = angleOf(camera, turn + column + leanAt(camera, band, down), radius);
    return {
      x: box.left + box.width / 2 + mouth * radius * Math.cos(angle),
      y: box.top + box.height / 2 + mouth * (radius * Math.sin(angle) + dropOf(radius)),
      angle,
      width: (TAU * radius * mouth) / camera.shape.columns,
      height: radius * mouth * pitch,
    };
  };
}

/** The radius of the outermost circle that a box shows. */
export function cornerOf({ width, height }: Pick<Box, 'width' | 'height'>): number {
  const mouth = mouthOf(width, height);
  return Math.max(...[-1, 1].map((side) => locate(width / 2 / mouth, (side * height) / 2 / mouth)));
}

/** A band's laps, from the largest that comes within `reach` bands of the box, down to the radius `least`. */
export function lapsOf(camera: Camera, box: Box, band: number, least: number, reach = 0): Lap[] {
  const laps = [];
  let ring = ringWithin(camera, band + reach, cornerOf(box)) - reach;
  do {
    laps.push(lapOf(camera, box, ring));
    ring += camera.shape.bands;
  } while (radiusOf(camera, ring, 0.5) > least);
  return laps;
}

function isInside({ left, top, width, height }: Box, { x, y }: Point): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** Of `laps`, the one on which a column is nearest to `near`, or else the first on which it is in the box. */
export function lapFor(laps: readonly Lap[], box: Box, column: number, near?: Point): Lap {
  const spots = laps.map((lap) => lap(column + 0.5, 0.5));
  if (!near) return laps[spots.findIndex((spot) => isInside(box, spot))] ?? laps[0];
  const distances = spots.map(({ x, y }) => Math.hypot(x - near.x, y - near.y));
  return laps[distances.indexOf(Math.min(...distances))] ?? laps[0];
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The corners of a cell: the outer two, clockwise, and then the inner two, back again. */
export function cornersOn(lap: Lap, column: number): [x: number, y: number][] {
  return CORNERS.map(([across, down]) => {
    const { x, y } = lap(column + across, down);
    return [x, y];
  });
}

function lapAt(camera: Camera, box: Box, cell: number, near?: Point): Lap {
  return lapFor(lapsOf(camera, box, bandOf(camera, cell), THROAT), box, columnOf(camera, cell), near);
}

export function spotOf(camera: Camera, box: Box, cell: number, near?: Point): Spot {
  return lapAt(camera, box, cell, near)(columnOf(camera, cell) + 0.5, 0.5);
}

export function outlineOf(camera: Camera, box: Box, cell: number, near?: Point): [x: number, y: number][] {
  return cornersOn(lapAt(camera, box, cell, near), columnOf(camera, cell));
}

/** The centre of the circle of this radius. */
export function centreOf(box: Box, radius: number): Point {
  return {
    x: box.left + box.width / 2,
    y: box.top + box.height / 2 + dropOf(radius) * mouthOf(box.width, box.height),
  };
}

/** The band's ring in the lap that starts at the mouth. */
export function mainRing(camera: Camera, band: number): number {
  const first = Math.round(camera.zoom);
  return first + wrap(band - first, camera.shape.bands);
}

/** A ring is comfortable when it is whole, and its outer edge is at least this far out. */
const COMFORTABLE = 0.42;

/** The least zoom from `zoom` that puts a band on a comfortable ring. */
export function zoomToReveal(camera: Camera, zoom: number, band: number): number {
  const { bands } = camera.shape;
  const deepest = -Math.log(COMFORTABLE) / pitchOf(camera);
  const sunk = wrap(band - zoom, bands);
  if (sunk <= deepest) return 0;
  return sunk - deepest < bands - sunk ? sunk - deepest : sunk - bands;
}
