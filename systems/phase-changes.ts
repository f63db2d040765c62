import { removeEntity } from 'bitecs';
import { bandOf } from '../components/geometry.ts';
import { inertia } from '../components/momentum.ts';
import { report } from '../components/news.ts';
import { chiralityIn, lawsAt } from '../components/phases.ts';
import { Phase } from '../components/stores.ts';
import { reaches } from '../components/threshold.ts';
import { vortices, type World } from '../components/world.ts';
import { spawnVortex } from './spawn.ts';

// Every change of phase goes through here, which conserves momentum and keeps the vortex entities in step with the
// cells.

/** What a step touches by turning haze or rain into either, or into weave. */
export const STORMLESS_CHANGE = {
  reads: ['Cell.phase', 'Band.matter', 'Band.spin', 'Band.laws'],
  writes: [
    'Cell.phase',
    'Cell.charge',
    'Cell.alignment',
    'Cell.torrent',
    'Cell.brimming',
    'Band.matter',
    'Band.spin',
  ],
} as const;

/** All that the functions here can touch, for a step that may also make, end or erode a storm or weave. */
export const PHASE_CHANGE = {
  reads: [...STORMLESS_CHANGE.reads, 'Cell.charge', 'Vortex.cell'],
  writes: [...STORMLESS_CHANGE.writes, 'Vortex.cell', 'Vortex.chirality'],
} as const;

function become(world: World, cell: number, phase: Phase, charge: number): void {
  const { Cell } = world;
  if (Cell.phase[cell] === Phase.Vortex) removeVortex(world, cell);
  const wasHaze = Cell.phase[cell] === Phase.Haze;
  if (wasHaze !== (phase === Phase.Haze)) reweigh(world, bandOf(world, cell), wasHaze ? 1 : -1);
  Cell.phase[cell] = phase;
  Cell.charge[cell] = Math.min(1, charge);
  Cell.alignment[cell] = 0;
  Cell.torrent[cell] = 0;
  Cell.brimming[cell] = 0;
}

function removeVortex(world: World, cell: number): void {
  for (const vortex of vortices(world)) if (world.Vortex.cell[vortex] === cell) removeEntity(world, vortex);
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
  const chirality = chiralityIn(world, bandOf(world, cell));
  become(world, cell, Phase.Vortex, charge);
  spawnVortex(world, cell, chirality);
}

/** Takes charge from a vortex, which is haze again once it has none. */
export function starve(world: World, cell: number, loss: number): void {
  world.Cell.charge[cell] -= loss;
  if (!reaches(0, world.Cell.charge[cell])) return;
  becomeHaze(world, cell);
  report(world, 'spent', cell);
}

/** Takes charge from weave, as much more as its band erodes faster. */
export function erode(world: World, cell: number, loss: number): void {
  drain(world, cell, loss * lawsAt(world, cell).erosion);
}

/** Takes charge from weave, which unravels if it has too little to give. */
export function drain(world: World, cell: number, loss: number): void {
  const left = world.Cell.charge[cell] - loss;
  if (reaches(left, 0)) world.Cell.charge[cell] = Math.max(0, left);
  else tear(world, cell);
}

export function tear(world: World, cell: number): void {
  becomeHaze(world, cell);
  report(world, 'unravelled', cell);
}

/** Adds or removes a cell of matter. All spins shift by the same amount, which conserves momentum and changes no slip. */
function reweigh(world: World, band: number, change: 1 | -1): void {
  const { matter, spin, laws } = world.Band;
  matter[band] += change;
  if (world.rules.turns) return;
  let total = 0;
  for (let each = 0; each < world.shape.bands; each++) total += inertia(world, each);
  const share = (change * laws[band].weight * spin[band]) / total;
  for (let each = 0; each < world.shape.bands; each++) spin[each] -= share;
}
