import { SHOVE_STEPS } from '../../../../components/action.ts';
import { bandOf, innerBand, outerBand } from '../../../../components/geometry.ts';
import { inertia, slip } from '../../../../components/momentum.ts';
import { bands, looseVortices, type World } from '../../../../components/world.ts';
import type { PlayMove } from '../bot.ts';
import { lead } from '../brake.ts';

/** Ticks of a vortex's drive that a shove against it allows for, so that the next is not needed at once. */
const LEAD_TICKS = 3;
/** A shove must lower the squared strain by at least this much, so that shoves do not oscillate. */
const WORTH_A_SHOVE = 0.2;

/** The strengths that a shove may have, the weakest first. */
function strengths({ rules }: World): number[] {
  const steps = rules.fineShoves ? SHOVE_STEPS : 1;
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps);
}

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

/** Jolts a band hard enough to close the watchers in and beside it. The next trim takes the jolt back. */
export function blink(world: World, playMove: PlayMove, band: number): boolean {
  const { blinkShear, shoveSpin, friction } = world.Band.laws[band];
  const enough = strengths(world).find((size) => size * shoveSpin * (1 - 2 * friction) >= blinkShear) ?? 1;
  const way = slip(world, outerBand(world, band)) > slip(world, band) ? 1 : -1;
  return playMove(['shove', band, way * enough]);
}

/** How near a band with no grip must be to the pace of the rest. */
const IN_STEP = 0.035;

/**
 * A full shove is too coarse to match a band with no grip to the rest. But friction shares out a shove to any other
 * band, which changes the pace of all the rest by a small step. This makes the shove whose step fits best.
 */
export function matchByFriction(world: World, playMove: PlayMove): boolean {
  const { laws } = world.Band;
  const loose = bands(world).find((band) => !laws[band].grips);
  if (loose === undefined || looseVortices(world).length > 0) return false;
  const gap = Math.abs(lead(world, loose));
  if (gap < IN_STEP || gap > 0.6 * laws[loose].shoveSpin) return false;
  const gripping = bands(world).filter((band) => laws[band].grips);
  const total = gripping.reduce((sum, band) => sum + inertia(world, band), 0);
  const gapAfter = (band: number): number =>
    Math.abs(gap - (laws[band].shoveSpin * inertia(world, band)) / total);
  const [best] = gripping.sort((a, b) => gapAfter(a) - gapAfter(b));
  return (
    best !== undefined && gapAfter(best) < gap && playMove(['shove', best, Math.sign(lead(world, loose))])
  );
}
