import { beside, CELL_END } from '../../components/geometry.ts';
import { becomeRain, lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { reaches } from '../../components/threshold.ts';
import { inward, outward } from '../../components/topology.ts';
import { cells, type World } from '../../components/world.ts';

// Scratch that every tick fills afresh: weave among each cell's eight neighbours.
const weaveAround = new Uint8Array(CELL_END);

/** Haze gathers charge, faster where weave or a gaze presses on it, until it is rain. */
export function gatherHaze(world: World): void {
  const { phase, charge, wetness, frozen, glare } = world.Cell;
  countWeaveAround(world);
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Haze || frozen[cell]) continue;
    const laws = lawsAt(world, cell);
    charge[cell] += laws.hazeGathers * wetness[cell];
    if (weaveAround[cell] >= laws.compressionWeave) charge[cell] += laws.compressionGathers;
    if (glare[cell]) charge[cell] += laws.glareGathers;
    if (reaches(charge[cell], laws.rainCharge)) becomeRain(world, cell, laws.rainCharge, false);
  }
}

/** Counted outward from the weave, since there is far less of it than of haze. */
function countWeaveAround(world: World): void {
  weaveAround.fill(0);
  for (const cell of cells(world)) {
    if (world.Cell.phase[cell] !== Phase.Weave) continue;
    countRow(outward(world, cell));
    countRow(cell);
    countRow(inward(world, cell));
  }
}

function countRow(middle: number): void {
  weaveAround[beside(middle, -1)]++;
  weaveAround[middle]++;
  weaveAround[beside(middle, 1)]++;
}
