import { bandOf } from '../../components/geometry.ts';
import { shear } from '../../components/momentum.ts';
import { report } from '../../components/news.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { reaches } from '../../components/threshold.ts';
import { cells, type World } from '../../components/world.ts';
import { becomeVortex, erode } from '../phase-changes.ts';

/** Weave that stays at full charge becomes a storm; weave in a shearing band wears, the faster the greater the shear. */
export function ageWeave(world: World): void {
  const { phase, charge, frozen, brimming } = world.Cell;
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Weave || frozen[cell]) continue;
    const laws = lawsAt(world, cell);
    brimming[cell] = reaches(charge[cell], 1) ? brimming[cell] + 1 : 0;
    if (brimming[cell] >= laws.overchargeTicks) {
      becomeVortex(world, cell, charge[cell]);
      report(world, 'storm', cell);
      continue;
    }
    const wind = shear(world, bandOf(world, cell));
    if (reaches(wind, laws.wearShear)) erode(world, cell, laws.wear * wind);
  }
}
