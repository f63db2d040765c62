import { BANDS, bandOf, beside, wrap } from '../../../components/geometry.ts';
import { mouthOf } from '../../../systems/render/camera.ts';
import type { Point } from '../hands/hands.ts';
import { type Corner, polygon } from '../hud/paths.ts';
import type { Page } from '../page.ts';

// Where things are on the screen, on the lap that fits inside it. A larger lap may lie under the readouts.

export function centreOf({ canvas }: Page): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The middle of a cell, or a point on the same ray that is `lift` pixels beyond its outer edge. */
export function pointOn(page: Page, cell: number, lift?: number): Point {
  const { stage } = page;
  const { inner, outer } = stage.ringOf(bandOf(cell));
  const centre = centreOf(page);
  const along = (angle: number, radius: number): Point => ({
    x: centre.x + radius * Math.cos(angle),
    y: centre.y + radius * Math.sin(angle),
  });
  const spot = stage.spotOf(cell, along(stage.spotOf(cell).angle, (inner + outer) / 2));
  return lift === undefined ? spot : along(spot.angle, outer + lift);
}

/** One outline round each row of neighbours among `cells`. */
export function outlineRows(page: Page, cells: readonly number[]): string {
  const firsts = cells.filter((cell) => !cells.includes(beside(cell, -1)));
  const outlines = firsts.map((first) => {
    const [outer, inner]: Corner[][] = [[], []];
    for (let cell = first; cells.includes(cell); cell = beside(cell, 1)) {
      const corners = page.stage.outlineOf(cell, pointOn(page, cell));
      outer.push(corners[0], corners[1]);
      inner.unshift(corners[2], corners[3]);
    }
    return polygon([...outer, ...inner]);
  });
  return outlines.join('');
}

/** How deep the camera is, in bands, give or take whole laps. */
export function zoomOf({ stage, canvas }: Page): number {
  const mouth = mouthOf(canvas.clientWidth, canvas.clientHeight);
  return Math.log(stage.ringOf(0).outer / mouth) / Math.log(stage.look.depth);
}

/** The shorter way from one depth to another, round the loop. */
export function zoomBetween(from: number, to: number): number {
  return wrap(to - from + BANDS / 2, BANDS) - BANDS / 2;
}
