import { rise } from '../../assets-gen/curves.ts';
import { Rail } from '../../assets-gen/rails.ts';
import { bandOf, beside, innerBand } from '../../components/geometry.ts';
import { isFabric } from '../../components/links.ts';
import { slip } from '../../components/momentum.ts';
import { reaches } from '../../components/threshold.ts';
import { inward } from '../../components/topology.ts';
import type { World } from '../../components/world.ts';

// How each band stands to the next one in.

/** A link that will part within this many ticks is shown fraying. */
const FRAYING_TICKS = 10;

/** What the slip at a band's inward border would do to a link across it. A turn harms none, so it only shows its way. */
export function railOf(world: World, band: number): Rail {
  const { strainSlip, moireSlip } = world.Band.borderLaws[band];
  const speed = Math.abs(slip(world, band));
  if (world.rules.turns) return speed > 0 ? Rail.Strained : Rail.Still;
  if (reaches(speed, moireSlip)) return Rail.Grinding;
  return reaches(speed, strainSlip) ? Rail.Strained : Rail.Still;
}

/** How many columns clockwise of a band's cells lie the cells that they touch, from −0.5 to 0.5. */
export function offsetOf(world: World, position: Float64Array, band: number): number {
  const apart = position[band] - position[innerBand(world, band)];
  return Math.round(apart) - apart;
}

/** The share of that offset which the cells bend to make up. Bands that race past each other are cut clean apart. */
export function gripOf(world: World, band: number): number {
  return rise(0.4, 0.25, Math.abs(slip(world, band)));
}

/** Whether a cell will soon slide off the one inside it, and find no fabric in its place. */
export function isSlipping(world: World, cell: number): boolean {
  const band = bandOf(world, cell);
  const speed = slip(world, band);
  const room = 0.5 - Math.sign(speed) * offsetOf(world, world.Band.position, band);
  if (room >= FRAYING_TICKS * Math.abs(speed)) return false;
  return !isFabric(world, beside(world, inward(world, cell), -Math.sign(speed)));
}
