import { ALIGNMENTS, innerBand, outerBand, perBand, wrap } from '../../../../components/geometry.ts';
import { bands, type World } from '../../../../components/world.ts';
import { grainOf } from '../pieces.ts';

/** What `parker` decides once, from the quirks. */
export interface RingPlan {
  /** The bands to weave first, the best earner first. */
  readonly rings: readonly number[];
  /** By band. They conduct across every border but one, which the torsion must break. */
  readonly alignments: readonly number[];
}

export function planRings(world: World): RingPlan {
  const rings = ringsFor(world);
  const [broken] = bands(world).toSorted((a, b) => merit(world, rings, b) - merit(world, rings, a));
  return { rings, alignments: alignmentsFor(world, broken) };
}

/** A ring on the seam lets no torrent start. Rain that climbs would pool and settle, so that band is closed too. */
function ringsFor(world: World): number[] {
  const pools = bands(world).filter(
    (band) => world.Band.laws[band].rainClimbs && band !== world.shape.seamBand && band !== 0,
  );
  return [world.shape.seamBand, ...pools];
}

/** How well a band's outer border suits the break: away from the first rings, and under as much open haze as can be. */
function merit(world: World, rings: readonly number[], band: number): number {
  if ([outerBand(world, band), band, innerBand(world, band)].some((near) => rings.includes(near)))
    return -world.shape.bands;
  let sky = 0;
  while (!rings.includes(wrap(band - sky - 1, world.shape.bands))) sky++;
  const { flowsClockwise, flowsCounterclockwise, weight } = world.Band.laws[band];
  // Beside a break, a band with one-way flow overcharges, and a heavy one drags its neighbours along.
  return sky - (flowsClockwise && flowsCounterclockwise ? 0 : 2.5) - (weight > 1 ? 1.5 : 0);
}

/** The opening arc's alignment, carried both ways round the loop as far as the break. */
function alignmentsFor(world: World, broken: number): number[] {
  const { offset } = world.Band;
  const alignments = perBand(world, () => grainOf(world, world.shape.seamBand));
  for (let band = 0; band < broken; band++) {
    alignments[band] = wrap(alignments[outerBand(world, band)] + offset[outerBand(world, band)], ALIGNMENTS);
  }
  for (let band = world.shape.seamBand - 1; band >= broken; band--) {
    alignments[band] = wrap(alignments[band + 1] - offset[band], ALIGNMENTS);
  }
  return alignments;
}
