import { SHOVE_STEPS } from '../../../../components/action.ts';
import { bandOf, innerBand, outerBand } from '../../../../components/geometry.ts';
import { bands, looseVortices, type World } from '../../../../components/world.ts';
import { shoveOf, strengthsIn } from '../../insight/steering.ts';
import type { PlayMove } from '../bot.ts';

/** Ticks of a vortex's drive that a shove against it allows for, so that the next is not needed at once. */
const LEAD_TICKS = 3;
/** A shove must lower the squared strain by at least this much, so that shoves do not oscillate. */
const WORTH_A_SHOVE = 0.2;

/** Each band's spin once the loose vortices have driven it for `ticks`. */
function spinsIn(world: World, ticks: number): number[] {
  const { Band, Vortex } = world;
  const spins = bands(world).map((band) => Band.spin[band]);
  for (const vortex of looseVortices(world)) {
    const band = bandOf(world, Vortex.cell[vortex]);
    spins[band] += ticks * Vortex.chirality[vortex] * Band.laws[band].vortexSpin;
  }
  return spins;
}

/** If a border is about to slip past its limit, makes the one shove that does most for all of them. */
export function trim(world: World, playMove: PlayMove, limits: readonly number[]): boolean {
  const strainOf = (spins: readonly number[], border: number, eased = 0): number =>
    Math.abs(spins[innerBand(world, border)] - spins[border] + eased) / limits[border];
  const next = spinsIn(world, 1);
  if (bands(world).every((border) => strainOf(next, border) <= 1)) return false;
  const spins = spinsIn(world, LEAD_TICKS);
  let best = { band: 0, strength: 0, gain: WORTH_A_SHOVE };
  for (const band of bands(world)) {
    const strainAfter = (added: number): number =>
      strainOf(spins, band, -added) ** 2 + strainOf(spins, outerBand(world, band), added) ** 2;
    for (const strength of strengthsIn(world).flatMap((fifths) => [fifths, -fifths])) {
      const gain = strainAfter(0) - strainAfter((strength / SHOVE_STEPS) * world.Band.laws[band].shoveSpin);
      if (gain > best.gain) best = { band, strength, gain };
    }
  }
  return best.strength !== 0 && playMove(shoveOf(best.band, best.strength));
}
