import { clamp } from '../../../assets-gen/curves.ts';
import { BANDS, beside, wrap } from '../../../components/fixed-geometry.ts';
import { mouthOf } from '../../../systems/render/camera.ts';
import { STANDARD_LOOK } from '../../../systems/render/scene.ts';
import { type Corner, polygon, through } from '../hud/paths.ts';
import type { Point } from '../input/input.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';

/** A screen taller than this has room above the tunnel, and small cells, so the camera goes up to `bands` closer. */
const TALL = { aspect: 1.6, bands: 0.45 };

export function line(route: readonly Point[]): string {
  return through(route.map(({ x, y }) => [x, y]));
}

/** One outline round each row of neighbours among `cells`. */
export function outlineRows(page: Page, cells: readonly number[]): string {
  const firsts = cells.filter((cell) => !cells.includes(beside(cell, -1)));
  const outlines = firsts.map((first) => {
    const [outer, inner]: Corner[][] = [[], []];
    for (let cell = first; cells.includes(cell); cell = beside(cell, 1)) {
      const corners = page.stage.outlineOf(cell, sightOf(page, cell));
      outer.push(corners[0], corners[1]);
      inner.unshift(corners[2], corners[3]);
    }
    return polygon([...outer, ...inner]);
  });
  return outlines.join('');
}

/** How deep the camera is, in bands, give or take whole laps. */
export function zoomOf({ stage }: Page): number {
  const mouth = mouthOf(stage.box.width, stage.box.height);
  return Math.log(stage.ringOf(0).outer / mouth) / Math.log(stage.look.depth);
}

/** The shorter way from one depth to another, round the loop. */
export function zoomBetween(from: number, to: number): number {
  return wrap(to - from + BANDS / 2, BANDS) - BANDS / 2;
}

/** Brings a band to where it would be `sunk` bands below the mouth, at the standard depth of view. */
export function frameBand(page: Page, band: number, sunk: number): void {
  const closer = clamp(innerHeight / innerWidth - TALL.aspect, 0, TALL.bands);
  const below = ((sunk - closer) * Math.log(STANDARD_LOOK.depth)) / Math.log(page.stage.look.depth);
  page.stage.zoomBy(zoomBetween(zoomOf(page), band - below));
}
