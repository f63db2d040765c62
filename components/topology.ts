import { bandOf, cellAt, columnOf, innerBand, outerBand } from './geometry.ts';
import type { World } from './world.ts';

// Which cells are adjacent across a border, at the bands' current positions. Rain, links and gazes all use this.

export function inward(world: World, cell: number): number {
  const band = bandOf(world, cell);
  return cellAt(world, innerBand(world, band), columnOf(world, cell) + world.Band.shift[band]);
}

export function outward(world: World, cell: number): number {
  const outer = outerBand(world, bandOf(world, cell));
  return cellAt(world, outer, columnOf(world, cell) - world.Band.shift[outer]);
}
