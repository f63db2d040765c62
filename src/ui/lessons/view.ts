import { beside } from '../../../components/geometry.ts';
import { type Corner, polygon, through } from '../hud/paths.ts';
import { outlinesAlong, type Point } from '../input/surface.ts';
import type { Page } from '../page.ts';

export function line(route: readonly Point[]): string {
  return through(route.map(({ x, y }) => [x, y]));
}

/** The middles of some cells in the tunnel, each beside the one before, so that all are on one lap. */
export function routeAlong({ input }: Page, cells: readonly number[]): Point[] {
  let near: Point | undefined;
  return cells.map((cell) => {
    near = input.surfaces[0].spotOf(cell, near);
    return near;
  });
}

/** One outline round each row of neighbours among `cells`. */
export function outlineRows({ input, session: { world } }: Page, cells: readonly number[]): string {
  const firsts = cells.filter((cell) => !cells.includes(beside(world, cell, -1)));
  const outlines = firsts.map((first) => {
    const row: number[] = [];
    for (let cell = first; cells.includes(cell); cell = beside(world, cell, 1)) row.push(cell);
    const corners = outlinesAlong(input.surfaces[0], row);
    const inner = corners.toReversed().flatMap((each): Corner[] => each.slice(2));
    return polygon([...corners.flatMap((each) => each.slice(0, 2)), ...inner]);
  });
  return outlines.join('');
}
