import { ALIGNMENTS, bandOf, beside, cellAt, wrap } from '../../../components/geometry.ts';
import { stretches } from '../../../components/stretches.ts';
import { inward } from '../../../components/topology.ts';
import { bands, type World } from '../../../components/world.ts';
import { isWoven, type Piece, row } from '../handwork.ts';
import type { Step } from './flight.ts';
import { skyWorth } from './sky.ts';

/** The roof is the cloth on the seam. It catches the most rain, and no torrent starts beneath it. */
export type Roof = Pick<Step, 'first' | 'length' | 'alignment'>;

/** The longest stretch in the tunnel, carried in to the seam. */
export function foundRoof(world: World): Roof {
  const { seamBand } = world.shape;
  const all = bands(world).flatMap((band) => stretches(world, band, 0));
  const merit = ({ first, length }: (typeof all)[0]): number => length + 2 * bandOf(world, first);
  const [best] = all.sort((a, b) => merit(b) - merit(a));
  if (!best) return { first: cellAt(world, seamBand, 0), length: 1, alignment: 0 };
  let { first } = best;
  let alignment = world.Cell.alignment[first];
  if (bandOf(world, first) === seamBand) return { first, length: best.length, alignment };
  while (bandOf(world, first) < seamBand) {
    alignment = wrap(alignment + world.Band.offset[bandOf(world, first)], ALIGNMENTS);
    first = inward(world, first);
  }
  return { first: beside(world, first, best.length - 3), length: 1, alignment };
}

/** The roof one cell longer, at the end with more to gain. */
export function widened(world: World, { first, length, alignment }: Roof): Roof {
  const merit = (end: number, way: number): number =>
    row(world, end, 4, way).reduce(
      (sum, cell) => sum + skyWorth(world, cell) + (isWoven(world, cell, alignment) ? 2 : 0),
      0,
    );
  const back = beside(world, first, -1);
  const backward = merit(back, -1) > merit(beside(world, first, length), 1);
  return { first: backward ? back : first, length: length + 1, alignment };
}

/** Its cells, from the middle outward, so that holes are darned before ends. */
export function roofPiece(world: World, { first, length, alignment }: Roof): Piece {
  const middle = beside(world, first, length >> 1);
  const cells = Array.from({ length }, (_, step) =>
    beside(world, middle, step % 2 ? -(step + 1) / 2 : step / 2),
  );
  return { cells, alignment };
}
