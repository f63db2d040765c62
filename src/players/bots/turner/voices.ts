import { bandOf, beside, cellAt, columnsFrom, NOWHERE } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { strengthOf } from '../../../../components/snaps.ts';
import { Phase } from '../../../../components/stores.ts';
import { cellsOf, type Stretch } from '../../../../components/stretches.ts';
import type { World } from '../../../../components/world.ts';
import type { Board } from './board.ts';

/** A row of cells that is a voice, or could be made one. It takes in all the weave that it touches end to end. */
export interface Voice extends Stretch {
  readonly band: number;
  readonly cells: readonly number[];
  /** The cells still to be woven, and the thread that they cost. */
  readonly holes: readonly number[];
  readonly price: number;
  /** The cells of the eyes in its own band that must be shut first. */
  readonly guards: readonly number[];
  /** Its longest run, which the rest of it will snap to. */
  readonly core: Stretch;
  /** Whether all of its weave is alike. */
  readonly plain: boolean;
  /** As a snap will count it, once it is whole. At a tie the lower band wins. */
  readonly strength: number;
}

export function isWeave(world: World, cell: number): boolean {
  return world.Cell.phase[cell] === Phase.Weave;
}

export function isVortex(world: World, cell: number): boolean {
  return world.Cell.phase[cell] === Phase.Vortex;
}

export function isFrozen(world: World, cells: readonly number[]): boolean {
  return cells.some((cell) => world.Cell.frozen[cell]);
}

/** Whether two cells of one band are at most a column apart. */
export function isNear(world: World, a: number, b: number): boolean {
  return bandOf(world, a) === bandOf(world, b) && Math.abs(columnsFrom(world, a, b)) <= 1;
}

/** The voice that covers a span, unless a storm is in the way. It leaves out the cell `apart`. */
export function voiceOver({ world, eyes }: Board, span: Stretch, apart = NOWHERE): Voice | undefined {
  const { alignment } = world.Cell;
  const band = bandOf(world, span.first);
  const most = world.shape.columns - 3;
  let { first, length } = span;
  const joins = (cell: number): boolean => length < most && cell !== apart && isWeave(world, cell);
  for (; joins(beside(world, first, -1)); length++) first = beside(world, first, -1);
  while (joins(beside(world, first, length))) length++;
  const cells = cellsOf(world, { first, length });
  if (length > most || cells.some((cell) => cell === apart || isVortex(world, cell))) return undefined;

  const holes: number[] = [];
  let core = { first, length: 0 };
  let run = 0;
  cells.forEach((cell, index) => {
    if (!isWeave(world, cell)) holes.push(cell);
    run = !isWeave(world, cell) ? 0 : alignment[cell] === alignment[cells[index - 1]] ? run + 1 : 1;
    if (run > core.length) core = { first: cells[index + 1 - run], length: run };
  });
  return {
    first,
    length,
    band,
    cells,
    holes,
    price: holes.length * lawsAt(world, first).weaveCost,
    guards: eyes.filter(
      (eye) => bandOf(world, eye) === band && cells.some((cell) => isNear(world, eye, cell)),
    ),
    core,
    plain: cells.every((cell) => !isWeave(world, cell) || alignment[cell] === alignment[core.first]),
    strength: strengthOf(world, { first, length }) - band / world.shape.bands,
  };
}

/** The shortest voice that starts at `start` and runs `way`. */
export function voiceFrom(board: Board, start: number, way: number, apart = NOWHERE): Voice | undefined {
  const length = lawsAt(board.world, start).voiceLength;
  return voiceOver(board, { first: way > 0 ? start : beside(board.world, start, 1 - length), length }, apart);
}

/** A band's voices, cheapest first: those that grow from an end of some weave, or with `anywhere` all of them. */
export function voicesIn(board: Board, band: number, anywhere: boolean): Voice[] {
  const { world } = board;
  const found = new Map<number, Voice>();
  for (const cell of cellsOf(world, { first: cellAt(world, band, 0), length: world.shape.columns })) {
    for (const way of [1, -1]) {
      const isEnd = isWeave(world, cell) && !isWeave(world, beside(world, cell, -way));
      const voice = (isEnd || (anywhere && way > 0)) && voiceFrom(board, cell, way);
      if (voice && voice.price < (found.get(voice.first)?.price ?? Infinity)) found.set(voice.first, voice);
    }
  }
  if (found.size === 0 && !anywhere) return voicesIn(board, band, true);
  return [...found.values()].sort((a, b) => a.price - b.price);
}
