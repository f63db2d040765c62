import type { Chain } from '../../../components/chain.ts';
import { bandOf, beside } from '../../../components/geometry.ts';
import { type Stretch, stretches } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';

// A chain seen as a stair that winds clockwise: one row of weave to a band.

/** The bands of a chain, from its outer end to its inner. */
export function bandsOf(world: World, { top, reach }: Chain): number[] {
  return Array.from({ length: reach }, (_, step) => (top + step) % world.shape.bands);
}

/** The chain's longest row in a band. Where it has only a storm there, that counts as a row of one. */
export function rowOf(world: World, { cells }: Chain, band: number): Stretch {
  const [longest] = stretches(world, band, 0)
    .filter(({ first }) => cells.includes(first))
    .sort((a, b) => b.length - a.length);
  return longest ?? { first: cells.filter((cell) => bandOf(world, cell) === band)[0], length: 1 };
}

export function lastOf(world: World, { first, length }: Stretch): number {
  return beside(world, first, length - 1);
}

/** `count` cells in a line, from `first` on, clockwise unless `turn` is −1. */
export function line(world: World, first: number, count: number, turn = 1): number[] {
  return Array.from({ length: count }, (_, step) => beside(world, first, step * turn));
}

export function neighboursOf(world: World, cell: number): number[] {
  return [beside(world, cell, 1), beside(world, cell, -1), inward(world, cell), outward(world, cell)];
}
