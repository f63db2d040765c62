import { beside, CELL_LIMIT } from '../components/geometry.ts';
import { Link, sideLink } from '../components/links.ts';
import { lawsAt } from '../components/phases.ts';
import { Phase } from '../components/stores.ts';
import { stretches } from '../components/stretches.ts';
import { reaches } from '../components/threshold.ts';
import { inward, outward } from '../components/topology.ts';
import { bands, cells, type World } from '../components/world.ts';
import { becomeRain } from './phase-changes.ts';

// A reused buffer: how many of each cell's eight neighbours are weave.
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

/** A strained link along a band adds charge to the haze just inside it. */
function shedFray(world: World): void {
  const { phase, charge, frozen } = world.Cell;
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Weave || sideLink(world, cell) !== Link.Strained) continue;
    const below = inward(world, cell);
    if (phase[below] === Phase.Haze && !frozen[below]) charge[below] += lawsAt(world, cell).fray;
  }
}

/** The factor on how fast haze gathers: 1 with no arcs, and less the more charge arcs hold. */
function dampness(world: World): number {
  let held = 0;
  for (const band of bands(world)) {
    const { arcLength, arcYield } = world.Band.laws[band];
    if (world.Band.matter[band] < arcLength) continue;
    for (const { first, length } of stretches(world, band, 0)) {
      if (length < arcLength) continue;
      // Weave that pays double counts double, or a roof in a Brittle band would pay for the whole helix in a minute.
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
