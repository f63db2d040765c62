import { beside } from './geometry.ts';
import { inward, outward } from './topology.ts';
import type { World } from './world.ts';

/** The cells that a watcher on `cell` freezes: five in the band outside, three in its own, and the tip inside. */
export function cone(world: World, cell: number): number[] {
  const base = outward(world, cell);
  return [
    beside(world, base, -2),
    beside(world, base, -1),
    base,
    beside(world, base, 1),
    beside(world, base, 2),
    beside(world, cell, -1),
    cell,
    beside(world, cell, 1),
    inward(world, cell),
  ];
}
