import { beside } from '../../../../components/geometry.ts';
import type { World } from '../../../../components/world.ts';
import { polygon } from '../../board/paths.ts';
import { type Corner, outlinesAlong, type Point, type Surface } from '../../input/surface.ts';

/** The middles of some cells in the tunnel, each beside the one before, so that all are on one lap. */
export function routeAlong(tunnel: Surface, cells: readonly number[]): Point[] {
  let near: Point | undefined;
  return cells.map((cell) => {
    near = tunnel.spotOf(cell, near);
    return near;
  });
}

/** One outline round each row of neighbours among `cells`. */
export function outlineRows(world: World, tunnel: Surface, cells: readonly number[]): string {
  const firsts = cells.filter((cell) => !cells.includes(beside(world, cell, -1)));
  const outlines = firsts.map((first) => {
    const row: number[] = [];
    for (let cell = first; cells.includes(cell); cell = beside(world, cell, 1)) row.push(cell);
    const corners = outlinesAlong(tunnel, row);
    const inner = corners.toReversed().flatMap((each): Corner[] => each.slice(2));
    return polygon([...corners.flatMap((each) => each.slice(0, 2)), ...inner]);
  });
  return outlines.join('');
}
