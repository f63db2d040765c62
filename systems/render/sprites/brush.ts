import { clamp } from '../../../assets-gen/curves.ts';
import { bandOf, columnOf } from '../../../components/geometry.ts';
import type { Point } from '../camera.ts';
import { blend, faded } from '../ramps.ts';
import type { Glow } from '../renderer.ts';
import type { Scene } from '../scene.ts';
import type { Screen } from '../screen.ts';
import type { Lap, Spot } from '../spots.ts';

// Sprites are the few small things that float over the cells. They are drawn straight onto the pixels.

/** The tunnel or the loom, as a sprite needs to know it. */
export interface Sheet {
  readonly screen: Screen;
  readonly scene: Scene;
  /** What the Lens shows, if it is planted. */
  readonly glass?: Screen;
  /** The least and the most pixels that stand for a cell, in something that has to be seen on any ring. */
  readonly sizes: readonly [least: number, most: number];
  /** Everywhere that a band appears, or would if it went on inward for `reach` more bands. */
  lapsOf(band: number, reach?: number): readonly Lap[];
  /** How well a sprite shows at a spot, 0 to 1. */
  clarity(spot: Spot): number;
  /** 1 on the lap in play or nearer, and 0 where the bands come round again in the throat. */
  nearness(spot: Spot): number;
}

/** A line of light. Its `gauge` and `reach` are in the sizes of the cells that it lies on. */
export interface Pen {
  readonly core: number;
  readonly halo: number;
  readonly gauge: number;
  readonly reach: number;
  /** How dark it makes what lies beside it, 0 to 1. */
  readonly shadow: number;
}

/** The size of a cell, for something round to fit in. */
export function sizeAt({ width, height }: Spot): number {
  return Math.min(width, 0.8 * height);
}

/** Calm mode keeps every light under the brightness at which stripes can harm. */
export function calmed({ look }: Scene, [deep, bright, white]: Glow): Glow {
  return look.calm ? [faded(deep, 0.5), faded(bright, 0.4), 0] : [deep, bright, white];
}

export function mixGlows(from: Glow, to: Glow, share: number): Glow {
  const part = (at: number): number => blend(from[at], to[at], (256 * clamp(share)) | 0);
  return [part(0), part(1), part(2)];
}

/** The share of a pen's strength that calm mode leaves, for the same reason. */
export function calming({ look }: Scene): number {
  return look.calm ? 0.48 : 1;
}

/** A line from one point to another. */
export function stroke(
  screen: Screen,
  from: Point,
  to: Point,
  pen: Pen,
  size: number,
  strength: number,
): void {
  if (strength <= 0) return;
  const gauge = pen.gauge * size + 0.3;
  const [core, halo] = [faded(pen.core, strength), faded(pen.halo, strength)];
  const reach = Math.max(gauge + 1.5, pen.reach * size);
  screen.renderer.kernel.stroke(
    from.x,
    from.y,
    to.x,
    to.y,
    gauge,
    reach,
    core,
    halo,
    pen.shadow * Math.min(1, strength),
  );
}

export function disc(screen: Screen, at: Point, pen: Pen, size: number, strength: number): void {
  stroke(screen, at, at, pen, size, strength);
}

/** Calls `draw` for each lap on which anything within `reach` cells of this one could be seen. */
export function onLaps(
  sheet: Sheet,
  cell: number,
  reach: number,
  draw: (lap: Lap, column: number, centre: Spot) => void,
): void {
  const { world } = sheet.scene;
  const { width, top, bottom } = sheet.screen;
  const column = columnOf(world, cell);
  for (const lap of sheet.lapsOf(bandOf(world, cell))) {
    const centre = lap(column + 0.5, 0.5);
    const room = reach * Math.max(centre.width, centre.height, sheet.sizes[0]);
    const outside =
      centre.x < -room || centre.y < top - room || centre.x > width + room || centre.y > bottom + room;
    if (!outside && sheet.clarity(centre) > 0) draw(lap, column, centre);
  }
}

/** Lays `colour` on one pixel, as far as `cover` (0–1) lets it. */
export function dab({ pixels, width }: Screen, x: number, y: number, colour: number, cover: number): void {
  if (cover > 0) pixels[y * width + x] = blend(pixels[y * width + x], colour, Math.min(256, cover * 256) | 0);
}

/** The pixels of the screen within `reach` of a point either way. `right` and `bottom` are just outside. */
export function boxAround(
  { width, top, bottom }: Screen,
  { x, y }: Point,
  reach: number,
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  return {
    left: clamp(Math.floor(x - reach), 0, width) | 0,
    right: clamp(Math.ceil(x + reach), 0, width) | 0,
    top: clamp(Math.floor(y - reach), top, bottom) | 0,
    bottom: clamp(Math.ceil(y + reach), top, bottom) | 0,
  };
}
