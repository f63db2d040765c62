import { ALIGNMENTS, bandOf, beside, cellAt, wrap } from '../../../../components/geometry.ts';
import { type Stretch, stretches } from '../../../../components/stretches.ts';
import { inward } from '../../../../components/topology.ts';
import { bands, type World } from '../../../../components/world.ts';
import { richestCatchment } from '../../../../systems/catchment.ts';
import { isWoven, type Piece, row } from '../pieces.ts';
import type { Step } from './flight.ts';
import { skyWorth } from './sky.ts';

/** The roof is the weave in the band that catches most rain. On the seam, no torrent starts beneath it. */
export type Roof = Pick<Step, 'first' | 'length' | 'alignment'>;

/** Columns that a new roof shares with the weave above it. */
const OVERLAP = 4;

/** The best stretch in the tunnel, or if that is in another band, a start that lines up with it. */
export function foundRoof(world: World): Roof {
  // Without varied openings the first arc is always on the seam, and no torrent starts while it is roofed.
  const band = world.rules.variedOpenings ? richestCatchment(world).roof : world.shape.seamBand;
  const depthOf = (cell: number): number => wrap(band - bandOf(world, cell), world.shape.bands);
  const merit = ({ first, length }: Stretch): number => length - 2 * depthOf(first);
  const [best] = bands(world)
    .flatMap((each) => stretches(world, each, 0))
    .sort((a, b) => merit(b) - merit(a));
  if (!best) return { first: cellAt(world, band, 0), length: 1, alignment: 0 };
  let { first } = best;
  let alignment = world.Cell.alignment[first];
  if (depthOf(first) === 0) return { ...best, alignment };
  while (depthOf(first) > 0) {
    alignment = wrap(alignment + world.Band.offset[bandOf(world, first)], ALIGNMENTS);
    first = inward(world, first);
  }
  return { first: beside(world, first, best.length - OVERLAP), length: OVERLAP, alignment };
}

/** The roof one cell longer, at the end with more to gain. */
export function widened(world: World, { first, length, alignment }: Roof): Roof {
  const merit = (end: number, way: number): number =>
    row(world, end, 4, way).reduce(
      (sum, cell) => sum + skyWorth(world, cell) + (isWoven(world, cell, alignment) ? 1 : 0),
      0,
    );
  const back = beside(world, first, -1);
  const backward = merit(back, -1) > merit(beside(world, first, length), 1);
  return { first: backward ? back : first, length: length + 1, alignment };
}

/** The roof's cells, from the middle outward, so that holes are mended before the ends grow. */
export function roofPiece(world: World, { first, length, alignment }: Roof): Piece {
  const middle = beside(world, first, length >> 1);
  const cells = Array.from({ length }, (_, step) =>
    beside(world, middle, step % 2 ? -(step + 1) / 2 : step / 2),
  );
  return { cells, alignment };
}
