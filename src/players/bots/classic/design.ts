import { ALIGNMENTS, innerBand, outerBand, perBand, wrap } from '../../../../components/geometry.ts';
import { bands, type World } from '../../../../components/world.ts';
import { grainOf } from '../farm.ts';

/** What a builder settles once, from the quirks: where the rings and the joint go, and each band's alignment. */
export interface Design {
  /** Bands to weave whole, the best earner first. */
  readonly rings: readonly number[];
  /** The band of the storm. The torsion's break is its outer border. */
  readonly joint: number;
  readonly alignments: readonly number[];
}

export function designFor(world: World): Design {
  const rings = ringsFor(world);
  const [joint] = bands(world).toSorted((a, b) => merit(world, rings, b) - merit(world, rings, a));
  return { rings, joint, alignments: alignmentsFor(world, joint) };
}

/** A ring on the seam lets no torrent start. Rain that climbs would pool and settle, so that band is closed too. */
function ringsFor(world: World): number[] {
  const pools = bands(world).filter(
    (band) => world.Band.laws[band].rainClimbs && band !== world.shape.seamBand && band !== 0,
  );
  return [world.shape.seamBand, ...pools];
}

/** A storm is grown from a lone cell, which needs bands of haze above it to rain and none of weave against it. */
function merit(world: World, rings: readonly number[], band: number): number {
  if ([outerBand(world, band), band, innerBand(world, band)].some((near) => rings.includes(near)))
    return -world.shape.bands;
  let sky = 0;
  while (!rings.includes(wrap(band - sky - 1, world.shape.bands))) sky++;
  const { flowsClockwise, flowsCounterclockwise, weight } = world.Band.laws[band];
  // A lone arc with one-way flow overcharges at one end, and a heavy joint drags its neighbours along.
  return sky - (flowsClockwise && flowsCounterclockwise ? 0 : 2.5) - (weight > 1 ? 1.5 : 0);
}

/** The opening arc's alignment, carried both ways round the loop as far as the break. */
function alignmentsFor(world: World, joint: number): number[] {
  const { offset } = world.Band;
  const alignments = perBand(world, () => grainOf(world, world.shape.seamBand));
  for (let band = 0; band < joint; band++) {
    alignments[band] = wrap(alignments[outerBand(world, band)] + offset[outerBand(world, band)], ALIGNMENTS);
  }
  for (let band = world.shape.seamBand - 1; band >= joint; band--) {
    alignments[band] = wrap(alignments[band + 1] - offset[band], ALIGNMENTS);
  }
  return alignments;
}
