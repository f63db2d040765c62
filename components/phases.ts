import { addEntity, removeEntity } from 'bitecs';
import { bandOf, innerBand, outerBand } from './geometry.ts';
import { reweigh } from './momentum.ts';
import { report } from './news.ts';
import type { Laws } from './ruleset.ts';
import { Phase } from './stores.ts';
import { reaches } from './threshold.ts';
import { cells, vortices, type World } from './world.ts';

// Every change of phase passes through here, which keeps momentum and the vortex entities true.

export function lawsAt(world: World, cell: number): Laws {
  return world.Band.laws[bandOf(cell)];
}

export function countPhase(world: World, phase: Phase): number {
  let count = 0;
  for (const cell of cells(world)) if (world.Cell.phase[cell] === phase) count++;
  return count;
}

function become(world: World, cell: number, phase: Phase, charge: number): void {
  const { Cell } = world;
  const wasHaze = Cell.phase[cell] === Phase.Haze;
  if (wasHaze !== (phase === Phase.Haze)) reweigh(world, bandOf(cell), wasHaze ? 1 : -1);
  Cell.phase[cell] = phase;
  Cell.charge[cell] = Math.min(1, charge);
  Cell.alignment[cell] = 0;
  Cell.torrent[cell] = 0;
  Cell.brimming[cell] = 0;
}

export function becomeHaze(world: World, cell: number, charge = 0): void {
  become(world, cell, Phase.Haze, charge);
}

export function becomeRain(world: World, cell: number, charge: number, torrent: boolean): void {
  become(world, cell, Phase.Rain, charge);
  world.Cell.torrent[cell] = Number(torrent);
}

export function becomeWeave(world: World, cell: number, charge: number, alignment: number): void {
  become(world, cell, Phase.Weave, charge);
  world.Cell.alignment[cell] = alignment;
}

export function becomeVortex(world: World, cell: number, charge: number): void {
  spawnVortex(world, cell, chiralityIn(world, bandOf(cell)));
  become(world, cell, Phase.Vortex, charge);
}

/** A storm turns the way that its neighbours drag its band. */
export function chiralityIn(world: World, band: number): 1 | -1 {
  const { spin } = world.Band;
  return reaches(spin[outerBand(band)] + spin[innerBand(band)] - 2 * spin[band], 0) ? 1 : -1;
}

export function spawnVortex(world: World, cell: number, chirality: number): void {
  const vortex = addEntity(world, world.Vortex);
  world.Vortex.cell[vortex] = cell;
  world.Vortex.chirality[vortex] = chirality;
}

/** Takes charge from a vortex, which is haze again once it has none. */
export function starve(world: World, cell: number, loss: number): void {
  world.Cell.charge[cell] -= loss;
  if (!reaches(0, world.Cell.charge[cell])) return;
  for (const vortex of vortices(world)) if (world.Vortex.cell[vortex] === cell) removeEntity(world, vortex);
  becomeHaze(world, cell);
  report(world, 'spent', cell);
}

/** Takes charge from weave, which unravels if it has too little to give. */
export function erode(world: World, cell: number, loss: number): void {
  const left = world.Cell.charge[cell] - loss * lawsAt(world, cell).erosion;
  if (reaches(left, 0)) {
    world.Cell.charge[cell] = Math.max(0, left);
    return;
  }
  becomeHaze(world, cell);
  report(world, 'unravelled', cell);
}
