import { addEntity, removeEntity } from 'bitecs';
import { BANDS, bandOf } from '../components/fixed-geometry.ts';
import { inertia } from '../components/momentum.ts';
import { report } from '../components/news.ts';
import { chiralityIn, lawsAt } from '../components/phases.ts';
import { Phase } from '../components/stores.ts';
import { reaches } from '../components/threshold.ts';
import { vortices, type World } from '../components/world.ts';

// Every change of phase passes through here, which keeps momentum and the vortex entities true.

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

/** Adds or removes a cell of matter. Every band makes up the momentum alike, so that no slip changes. */
function reweigh(world: World, band: number, change: 1 | -1): void {
  const { matter, spin, laws } = world.Band;
  matter[band] += change;
  let total = 0;
  for (let each = 0; each < BANDS; each++) total += inertia(world, each);
  const share = (change * laws[band].weight * spin[band]) / total;
  for (let each = 0; each < BANDS; each++) spin[each] -= share;
}
