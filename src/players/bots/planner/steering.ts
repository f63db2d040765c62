import { SHOVE_STEPS } from '../../../../components/action.ts';
import { bandOf, innerBand, outerBand } from '../../../../components/geometry.ts';
import { slip } from '../../../../components/momentum.ts';
import { bands, looseVortices, type World } from '../../../../components/world.ts';
import type { PlayMove } from '../bot.ts';

/** Ticks of a storm's drive that a shove against it allows for, so that the next is not needed at once. */
const LEAD_TICKS = 3;
/** The least fall in squared strain for which it shoves, so that it never see-saws. */
const WORTH_A_SHOVE = 0.2;

/** The strengths that a shove may have, the weakest first. */
function strengths({ rules }: World): number[] {
  const steps = rules.fineShoves ? SHOVE_STEPS : 1;
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps);
}

/** Each band's spin once the loose storms have driven it for `ticks`. */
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
    for (const strength of strengths(world).flatMap((size) => [size, -size])) {
      const gain = strainAfter(0) - strainAfter(strength * world.Band.laws[band].shoveSpin);
      if (gain > best.gain) best = { band, strength, gain };
    }
  }
  return best.strength !== 0 && playMove(['shove', best.band, best.strength]);
}

/** Columns out of place at which a band is turned back, and at which its old place is given up. */
const OFF_STATION = 0.9;
const ADRIFT = 3;

/** A band with no grip always creeps, and would carry its arc off the stair. The least shove turns it back. */
export function keepStations(world: World, playMove: PlayMove, stations: Map<number, number>): boolean {
  const { position, laws } = world.Band;
  for (const band of bands(world)) {
    if (laws[band].grips) continue;
    const outer = outerBand(world, band);
    const apart = position[band] - position[outer];
    const off = apart - (stations.get(band) ?? Infinity);
    if (Math.abs(off) > ADRIFT) stations.set(band, apart);
    else if (Math.abs(off) > OFF_STATION && off * slip(world, outer) > 0.008) {
      return playMove(['shove', band, -Math.sign(off) * strengths(world)[0]]);
    }
  }
  return false;
}

/** Jolts a band hard enough to close the eyes in and beside it. The next trim takes the jolt back. */
export function blink(world: World, playMove: PlayMove, band: number): boolean {
  const { blinkShear, shoveSpin, friction } = world.Band.laws[band];
  const enough = strengths(world).find((size) => size * shoveSpin * (1 - 2 * friction) >= blinkShear) ?? 1;
  const way = slip(world, outerBand(world, band)) > slip(world, band) ? 1 : -1;
  return playMove(['shove', band, way * enough]);
}
