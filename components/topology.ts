import { bandOf, cellAt, columnOf, innerBand, outerBand } from './fixed-geometry.ts';
import type { World } from './world.ts';

// Who touches whom as the bands now stand. Rain, links and gazes all share this one map.

export function inward(world: World, cell: number): number {
  const band = bandOf(cell);
  return cellAt(innerBand(band), columnOf(cell) + world.Band.shift[band]);
}

export function outward(world: World, cell: number): number {
  const outer = outerBand(bandOf(cell));
  return cellAt(outer, columnOf(cell) - world.Band.shift[outer]);
}
