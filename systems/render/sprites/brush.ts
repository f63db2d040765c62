import { clamp, length, TAU } from '../../../assets-gen/curves.ts';
import { BANDS, COLUMNS } from '../../../components/fixed-geometry.ts';
import { angleOf, type Camera, radiusOf, ringWithin } from '../camera.ts';
import { blend } from '../ramps.ts';
import type { Screen } from '../screen.ts';

// Sprites are the few small things that float over the cells. They are drawn straight onto the pixels.

/** A point of the tunnel, in pixels, with the width of a cell there. */
export interface Anchor {
  readonly x: number;
  readonly y: number;
  readonly cellWidth: number;
}

/** Sprites nearer the throat than this are lost in its haze. */
const FAINTEST = 0.1;

export function anchorAt(screen: Screen, camera: Camera, ring: number, column: number, down: number): Anchor {
  const radius = radiusOf(camera, ring, down);
  const angle = angleOf(camera, ring, column, radius);
  const reach = radius * screen.mouth;
  return {
    x: screen.width / 2 + reach * Math.cos(angle),
    y: screen.height / 2 + reach * Math.sin(angle),
    cellWidth: (TAU * reach) / COLUMNS,
  };
}

/** Every ring of a band on which a sprite could be seen. */
export function lapsOf(screen: Screen, camera: Camera, band: number): number[] {
  const pastCorner = (0.6 * length(screen.width, screen.height)) / screen.mouth;
  const rings = [];
  for (let ring = ringWithin(camera, band, pastCorner); radiusOf(camera, ring, 0) > FAINTEST; ring += BANDS) {
    rings.push(ring);
  }
  return rings;
}

/** Lays `colour` on one pixel, as far as `cover` (0–1) lets it. */
export function dab({ pixels, width }: Screen, x: number, y: number, colour: number, cover: number): void {
  if (cover > 0) pixels[y * width + x] = blend(pixels[y * width + x], colour, Math.min(256, cover * 256) | 0);
}

/** The pixels of the screen within `reach` of an anchor either way. `right` and `bottom` are just outside. */
export function boxAround(
  { width, height }: Screen,
  anchor: Anchor,
  reach: number,
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  return {
    left: clamp(Math.floor(anchor.x - reach), 0, width) | 0,
    right: clamp(Math.ceil(anchor.x + reach), 0, width) | 0,
    top: clamp(Math.floor(anchor.y - reach), 0, height) | 0,
    bottom: clamp(Math.ceil(anchor.y + reach), 0, height) | 0,
  };
}
