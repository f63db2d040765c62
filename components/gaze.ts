import { beside } from './fixed-geometry.ts';
import { inward, outward } from './topology.ts';
import type { World } from './world.ts';

/** The cells that an eye on `cell` freezes: five in the band outside, three in its own, and the tip inside. */
export function cone(world: World, cell: number): number[] {
  const base = outward(world, cell);
  return [
    beside(base, -2),
    beside(base, -1),
    base,
    beside(base, 1),
    beside(base, 2),
    beside(cell, -1),
    cell,
    beside(cell, 1),
    inward(world, cell),
  ];
}
