import { TAU } from '../../assets-gen/curves.ts';
import { BANDS, bandOf, COLUMNS, columnOf, wrap } from '../../components/fixed-geometry.ts';
import { angleOf, type Camera, mouthOf, radiusOf, ringWithin, THROAT } from './camera.ts';

// From a cell to where it is drawn, in the units of whatever box the picture fills.

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  /** Of the ray from the throat: radians, clockwise from the right. */
  angle: number;
  width: number;
  height: number;
}

function pointOf(camera: Camera, box: Box, ring: number, column: number, down: number): Spot {
  const radius = radiusOf(camera, ring, down);
  const angle = angleOf(camera, ring, column, radius);
  const reach = radius * mouthOf(box.width, box.height);
  return {
    x: box.left + box.width / 2 + reach * Math.cos(angle),
    y: box.top + box.height / 2 + reach * Math.sin(angle),
    angle,
    width: (TAU * reach) / COLUMNS,
    height: reach * (Math.sqrt(camera.depth) - 1 / Math.sqrt(camera.depth)),
  };
}

function isInside({ left, top, width, height }: Box, { x, y }: Point): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

/** The ring on which a cell is nearest to `near`, or else the largest on which its centre is in the box. */
function ringFor(camera: Camera, box: Box, cell: number, near?: Point): number {
  const corner = Math.hypot(box.width, box.height) / 2 / mouthOf(box.width, box.height);
  let best = ringWithin(camera, bandOf(cell), corner);
  let least = Infinity;
  for (let ring = best; Number.isFinite(ring); ring += BANDS) {
    const centre = pointOf(camera, box, ring, columnOf(cell) + 0.5, 0.5);
    if (!near && isInside(box, centre)) return ring;
    const away = near ? Math.hypot(centre.x - near.x, centre.y - near.y) : Infinity;
    if (away < least) [best, least] = [ring, away];
    if (radiusOf(camera, ring, 0) < THROAT) break;
  }
  return best;
}

export function spotOf(camera: Camera, box: Box, cell: number, near?: Point): Spot {
  return pointOf(camera, box, ringFor(camera, box, cell, near), columnOf(cell) + 0.5, 0.5);
}

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The corners of a cell: the outer two, clockwise, and then the inner two, back again. */
export function outlineOf(camera: Camera, box: Box, cell: number, near?: Point): [x: number, y: number][] {
  const ring = ringFor(camera, box, cell, near);
  return CORNERS.map(([across, down]) => {
    const { x, y } = pointOf(camera, box, ring, columnOf(cell) + across, down);
    return [x, y];
  });
}

/** The band's ring among the seven that start at the mouth. */
export function mainRing(camera: Camera, band: number): number {
  const first = Math.round(camera.zoom);
  return first + wrap(band - first, BANDS);
}

/** A ring is comfortable when it is whole, and its outer edge is at least this far out. */
const COMFORTABLE = 0.42;

/** The least zoom from `zoom` that puts a band on a comfortable ring. */
export function zoomToReveal(zoom: number, depth: number, band: number): number {
  const deepest = -Math.log(COMFORTABLE) / Math.log(depth);
  const sunk = wrap(band - zoom, BANDS);
  if (sunk <= deepest) return 0;
  return sunk - deepest < BANDS - sunk ? sunk - deepest : sunk - BANDS;
}
