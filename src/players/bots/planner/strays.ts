import { bandOf, beside, outerBand, placeOf } from '../../../../components/geometry.ts';
import { mismatch } from '../../../../components/links.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import type { World } from '../../../../components/world.ts';
import type { PlayMove } from '../bot.ts';
import { isWoven, type Piece } from '../pieces.ts';

/** A stray with less charge than this wears away by itself soon enough. */
const LASTING = 0.3;

/**
 * Combs one cell of weave that touches the pieces and is one alignment off. Such a link drains them, and never snaps
 * by itself.
 */
export function combStray(
  world: World,
  playMove: PlayMove,
  pieces: readonly Piece[],
  site?: number,
): boolean {
  const { phase, alignment, frozen, charge } = world.Cell;
  const { offset } = world.Band;
  const work = new Set([site, ...pieces.flatMap(({ cells }) => cells)]);
  for (const piece of pieces) {
    const band = bandOf(world, piece.cells[0]);
    for (const cell of piece.cells) {
      if (!isWoven(world, cell, piece.alignment) || frozen[cell]) continue;
      const touching = [
        [outward(world, cell), piece.alignment - offset[outerBand(world, band)]],
        [inward(world, cell), piece.alignment + offset[band]],
        [beside(world, cell, 1), piece.alignment],
        [beside(world, cell, -1), piece.alignment],
      ];
      for (const [stray, agreeing] of touching) {
        if (phase[stray] !== Phase.Weave || work.has(stray) || charge[stray] < LASTING) continue;
        if (mismatch(alignment[stray], agreeing) !== 1) continue;
        const turn = mismatch(alignment[stray] + 1, agreeing) === 0 ? 1 : -1;
        if (playMove(['comb', ...placeOf(world, stray), turn])) return true;
      }
    }
  }
  return false;
}
