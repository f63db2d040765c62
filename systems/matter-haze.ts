import { beside, CELL_LIMIT } from '../components/geometry.ts';
import { Link, sideLink } from '../components/links.ts';
import { lawsAt } from '../components/phases.ts';
import { Phase } from '../components/stores.ts';
import { stretches } from '../components/stretches.ts';
import { reaches } from '../components/threshold.ts';
import { inward, outward } from '../components/topology.ts';
import { bands, cells, type World } from '../components/world.ts';
import { becomeRain } from './phase-changes.ts';

// Scratch that every tick fills afresh: weave among each cell's eight neighbours.
const weaveAround = new Uint8Array(CELL_LIMIT);

/** Haze gathers charge, faster where weave or a gaze presses on it, until it is rain. */
export function gatherHaze(world: World): void {
  const { phase, charge, wetness, frozen, glare } = world.Cell;
  countWeaveAround(world);
  shedFray(world);
  const damp = dampness(world);
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Haze || frozen[cell]) continue;
    const laws = lawsAt(world, cell);
    charge[cell] += damp * laws.hazeGathers * wetness[cell];
    if (weaveAround[cell] >= laws.compressionWeave) charge[cell] += damp * laws.compressionGathers;
    if (glare[cell]) charge[cell] += damp * laws.glareGathers;
    if (reaches(charge[cell], laws.rainCharge)) becomeRain(world, cell, laws.rainCharge, false);
  }
}

/** Where two cloths strain side by side, charge frays off into the haze inside them, and comes back as rain. */
function shedFray(world: World): void {
  const { phase, charge, frozen } = world.Cell;
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Weave || sideLink(world, cell) !== Link.Strained) continue;
    const below = inward(world, cell);
    if (phase[below] === Phase.Haze && !frozen[below]) charge[below] += lawsAt(world, cell).fray;
  }
}

/** Charge held in ordered cloth is missing from the air: 1 in a wild tunnel, and less as arcs grow. */
function dampness(world: World): number {
  let held = 0;
  for (const band of bands(world)) {
    const { arcLength, arcYield } = world.Band.laws[band];
    if (world.Band.matter[band] < arcLength) continue;
    for (const { first, length } of stretches(world, band, 0)) {
      if (length < arcLength) continue;
      // Cloth that pays double drinks double, or a Brittle roof would buy the whole helix in a minute.
      for (let step = 0; step < length; step++)
        held += arcYield * world.Cell.charge[beside(world, first, step)];
    }
  }
  // Squared, so that a first arc is hardly felt and a whole ring is.
  const drunk = world.rules.thirst * held;
  return Math.max(world.rules.driestAir, 1 - drunk * drunk);
}

/** Counted outward from the weave, since there is far less of it than of haze. */
function countWeaveAround(world: World): void {
  weaveAround.fill(0);
  for (const cell of cells(world)) {
    if (world.Cell.phase[cell] !== Phase.Weave) continue;
    countRow(world, outward(world, cell));
    countRow(world, cell);
    countRow(world, inward(world, cell));
  }
}

function countRow(world: World, middle: number): void {
  weaveAround[beside(world, middle, -1)]++;
  weaveAround[middle]++;
  weaveAround[beside(world, middle, 1)]++;
}
