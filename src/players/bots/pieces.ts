import type { Action } from '../../../components/action.ts';
import { ALIGNMENTS, beside, cellAt, placeOf, wrap } from '../../../components/geometry.ts';
import { mismatch } from '../../../components/links.ts';
import { lawsAt } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import type { PlayMove } from './bot.ts';

/** Cells that a bot wants woven at one alignment, in the order that it weaves them. */
export interface Piece {
  readonly cells: readonly number[];
  readonly alignment: number;
}

/** `length` cells in a row from `first`, going clockwise (+1) or back (−1). */
export function row(world: World, first: number, length: number, way = 1): number[] {
  return Array.from({ length }, (_, step) => beside(world, first, step * way));
}

/** The same, from `middle` outward both ways, so that holes are mended before the ends grow. */
export function rowAbout(world: World, middle: number, length: number): number[] {
  return Array.from({ length }, (_, step) => beside(world, middle, step % 2 ? -(step + 1) / 2 : step / 2));
}

export function isWoven(world: World, cell: number, alignment: number): boolean {
  return world.Cell.phase[cell] === Phase.Weave && world.Cell.alignment[cell] === alignment;
}

/** The thread that it takes to bring a cell to `alignment`, once any rain or vortex in it has gone. */
export function priceOf(world: World, cell: number, alignment: number): number {
  const { weaveCost, combCost } = lawsAt(world, cell);
  if (world.Cell.phase[cell] !== Phase.Weave) return weaveCost;
  return combCost * mismatch(world.Cell.alignment[cell], alignment);
}

export function priceOfPiece(world: World, { cells, alignment }: Piece): number {
  return cells.reduce((sum, cell) => sum + priceOf(world, cell, alignment), 0);
}

function stitch(world: World, cell: number, alignment: number): Action {
  if (world.Cell.phase[cell] !== Phase.Weave) return ['weave', ...placeOf(world, cell), alignment];
  const ahead = wrap(alignment - world.Cell.alignment[cell], ALIGNMENTS);
  return ['comb', ...placeOf(world, cell), ahead <= ALIGNMENTS / 2 ? 1 : -1];
}

/** Weaves or combs up to `limit` cells of a piece, and says how many. A cell is never left half combed. */
export function mend(
  world: World,
  playMove: PlayMove,
  { cells, alignment }: Piece,
  limit = Infinity,
): number {
  let mended = 0;
  for (const cell of cells) {
    if (mended >= limit) break;
    if (isWoven(world, cell, alignment)) continue;
    if (priceOf(world, cell, alignment) > world.Tunnel.thread) break;
    while (!isWoven(world, cell, alignment) && playMove(stitch(world, cell, alignment)));
    if (isWoven(world, cell, alignment)) mended++;
  }
  return mended;
}

/** The part of a piece that no gaze holds. */
export function thawed(world: World, { cells, alignment }: Piece): Piece {
  return { cells: cells.filter((cell) => !world.Cell.frozen[cell]), alignment };
}

/** The alignment that most of a band's weave has. */
export function grainOf(world: World, band: number): number {
  const counts = new Array<number>(ALIGNMENTS).fill(0);
  for (const cell of row(world, cellAt(world, band, 0), world.shape.columns)) {
    if (world.Cell.phase[cell] === Phase.Weave) counts[world.Cell.alignment[cell]]++;
  }
  return counts.indexOf(Math.max(...counts));
}
