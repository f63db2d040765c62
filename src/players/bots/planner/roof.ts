import { bandOf, beside, cellAt } from '../../../../components/geometry.ts';
import { stretches } from '../../../../components/stretches.ts';
import { inward } from '../../../../components/topology.ts';
import { bands, type World } from '../../../../components/world.ts';
import { richestCatchment } from '../../../../systems/catchment.ts';
import { conductingAlignment } from '../../insight/brush.ts';
import { type Piece, rowAbout } from '../pieces.ts';
import type { Step } from './flight.ts';

/** The roof is the weave in the band that catches most rain. On the seam, no torrent starts beneath it. */
export type Roof = Step & Piece;

/** A roof of `length` cells, in line with the longest stretch in the tunnel. */
export function roofOf(world: World, length: number): Roof {
  // Without varied openings the first arc is always on the seam.
  const band = world.rules.variedOpenings ? richestCatchment(world).roof : world.shape.seamBand;
  const [longest] = bands(world)
    .flatMap((each) => stretches(world, each, 0))
    .sort((a, b) => b.length - a.length);
  let middle = longest ? beside(world, longest.first, longest.length >> 1) : cellAt(world, band, 0);
  while (bandOf(world, middle) !== band) middle = inward(world, middle);
  const cells = rowAbout(world, middle, length);
  const alignment = conductingAlignment(world, ...cells.slice(0, 2));
  return { first: beside(world, middle, -(length >> 1)), length, cells, alignment, price: 0 };
}
