import { beside, cellAt } from '../../../../components/geometry.ts';
import { stretches } from '../../../../components/stretches.ts';
import type { World } from '../../../../components/world.ts';
import type { PlayMove } from '../bot.ts';
import { grainOf, isWoven, mend, type Piece, row, rowAbout } from '../pieces.ts';

/** The first `length` cells of a ring that grows both ways from the band's longest stretch of `alignment`. */
export function ringPiece(
  world: World,
  band: number,
  alignment: number,
  length = world.shape.columns,
): Piece {
  const [longest] = stretches(world, band, 0)
    .filter(({ first }) => isWoven(world, first, alignment))
    .sort((a, b) => b.length - a.length);
  const middle = longest ? beside(world, longest.first, longest.length >> 1) : cellAt(world, band, 0);
  return { cells: rowAbout(world, middle, length), alignment };
}

/** The opening arc, made `length` long. */
export function openingPiece(world: World, length: number): Piece {
  return ringPiece(world, world.shape.seamBand, grainOf(world, world.shape.seamBand), length);
}

/** How far a gap may be from weave on either side and still count as a hole. */
const HOLE_REACH = 3;

/** The cells of a piece that have its weave close by on both sides. */
function holesIn(world: World, { cells, alignment }: Piece): Piece {
  const weaveNear = (cell: number, way: number): boolean =>
    row(world, beside(world, cell, way), HOLE_REACH, way).some((near) => isWoven(world, near, alignment));
  const isHole = (cell: number): boolean =>
    !isWoven(world, cell, alignment) && weaveNear(cell, 1) && weaveNear(cell, -1);
  return { cells: cells.filter(isHole), alignment };
}

/** Thread kept back while a ring grows. */
const REPAIR_RESERVE = 7;

/**
 * Works on up to `limit` cells of a ring. A broken arc earns nothing, so it mends holes first, and keeps thread back
 * for that.
 */
export function growRing(world: World, playMove: PlayMove, ring: Piece, limit: number): number {
  let done = mend(world, playMove, holesIn(world, ring), limit);
  while (done < limit && world.Tunnel.thread > REPAIR_RESERVE && mend(world, playMove, ring, 1) > 0) done++;
  return done;
}
