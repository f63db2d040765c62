import { bandOf } from '../components/geometry.ts';
import { shear } from '../components/momentum.ts';
import { report } from '../components/news.ts';
import { lawsAt } from '../components/phases.ts';
import { Phase } from '../components/stores.ts';
import { reaches } from '../components/threshold.ts';
import { cells, type World } from '../components/world.ts';
import { lightLeft } from './light.ts';
import { becomeVortex, drain, erode } from './phase-changes.ts';

/** Weave that stays at full charge becomes a vortex; weave in a shearing band wears, the faster the greater the shear. */
export function ageWeave(world: World): void {
  const { phase, charge, frozen, brimming, glare } = world.Cell;
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Weave || frozen[cell]) continue;
    const laws = lawsAt(world, cell);
    if (glare[cell]) charge[cell] = Math.min(1, charge[cell] + laws.glareWarms);
    brimming[cell] =
      !world.rules.wholeRuns && reaches(charge[cell], laws.fullCharge) ? brimming[cell] + 1 : 0;
    if (brimming[cell] >= laws.overchargeTicks) {
      becomeVortex(world, cell, charge[cell]);
      report(world, 'storm', cell);
      continue;
    }
    const wind = shear(world, bandOf(world, cell));
    if (reaches(wind, laws.wearShear)) erode(world, cell, laws.wear * wind);
  }
}

/**
 * Once the light has failed, all weave wears, faster every tick. Frozen weave does too, or a frozen world would never
 * end.
 */
export function wearByNight(world: World): void {
  const dark = 1 - lightLeft(world);
  if (dark <= 0) return;
  for (const cell of cells(world)) {
    if (world.Cell.phase[cell] === Phase.Weave) drain(world, cell, world.rules.nightWear * dark);
  }
}
