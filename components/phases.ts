import { bandOf, innerBand, outerBand } from './geometry.ts';
import type { Laws } from './ruleset.ts';
import type { Phase } from './stores.ts';
import { reaches } from './threshold.ts';
import { cells, type World } from './world.ts';

export function lawsAt(world: World, cell: number): Laws {
  return world.Band.laws[bandOf(world, cell)];
}

export function countPhase(world: World, phase: Phase): number {
  let count = 0;
  for (const cell of cells(world)) if (world.Cell.phase[cell] === phase) count++;
  return count;
}

/** A vortex turns the way that its neighbours drag its band. */
export function chiralityIn(world: World, band: number): 1 | -1 {
  const { spin } = world.Band;
  return reaches(spin[outerBand(world, band)] + spin[innerBand(world, band)] - 2 * spin[band], 0) ? 1 : -1;
}
