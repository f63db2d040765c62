import { bandOf, beside, cellAt, columnsFrom, NOWHERE } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { cellsOf, type Stretch } from '../../../../components/stretches.ts';
import { springs, type World, watchers } from '../../../../components/world.ts';

/** A row of cells that is a voice, or could be made one. It takes in all the weave that it touches end to end. */
export interface Voice extends Stretch {
  readonly cells: readonly number[];
  /** The cells still to be woven. */
  readonly holes: readonly number[];
  /** In thread, with an allowance for any spring that it would cover. */
  readonly price: number;
  /** The cells of the watchers in its own band that must be closed first. */
  readonly guards: readonly number[];
}

/** The cells of the watchers and of the springs, which are asked for too often to query each time. */
export interface Landmarks {
  readonly watchers: readonly number[];
  readonly springs: readonly number[];
}

export function landmarksOf(world: World): Landmarks {
  return {
    watchers: watchers(world).map((watcher) => world.Watcher.cell[watcher]),
    springs: springs(world).map((spring) => world.Spring.cell[spring]),
  };
}

export function isWeave(world: World, cell: number): boolean {
  return world.Cell.phase[cell] === Phase.Weave;
}

/** Whether two cells of one band are at most a column apart. */
export function isNear(world: World, a: number, b: number): boolean {
  return bandOf(world, a) === bandOf(world, b) && Math.abs(columnsFrom(world, a, b)) <= 1;
}

/** The voice that starts at `start` and runs `way`, unless a vortex is in the way. It leaves out the cell `apart`. */
export function voiceFrom(
  world: World,
  marks: Landmarks,
  start: number,
  way: number,
  apart = NOWHERE,
): Voice | undefined {
  const { voiceLength, weaveCost } = lawsAt(world, start);
  const most = world.shape.columns - 3;
  let [first, length] = [way > 0 ? start : beside(world, start, 1 - voiceLength), voiceLength];
  const joins = (cell: number): boolean => length < most && cell !== apart && isWeave(world, cell);
  for (; joins(beside(world, first, -1)); length++) first = beside(world, first, -1);
  while (joins(beside(world, first, length))) length++;
  const cells = cellsOf(world, { first, length });
  if (cells.some((cell) => world.Cell.phase[cell] === Phase.Vortex)) return undefined;
  const holes = cells.filter((cell) => !isWeave(world, cell));
  const covered = holes.filter((cell) => marks.springs.includes(cell));
  const guards = marks.watchers.filter((watcher) => cells.some((cell) => isNear(world, watcher, cell)));
  return { first, length, cells, holes, guards, price: (holes.length + covered.length) * weaveCost };
}

/** A band's voices, cheapest first: those that grow from an end of some weave, or with `anywhere` all of them. */
export function voicesIn(world: World, marks: Landmarks, band: number, anywhere = false): Voice[] {
  const found = new Map<number, Voice>();
  for (const cell of cellsOf(world, { first: cellAt(world, band, 0), length: world.shape.columns })) {
    for (const way of [1, -1]) {
      const isEnd = isWeave(world, cell) && !isWeave(world, beside(world, cell, -way));
      const voice = (isEnd || (anywhere && way > 0)) && voiceFrom(world, marks, cell, way);
      if (voice && voice.price < (found.get(voice.first)?.price ?? Infinity)) found.set(voice.first, voice);
    }
  }
  if (found.size === 0 && !anywhere) return voicesIn(world, marks, band, true);
  return [...found.values()].sort((a, b) => a.price - b.price);
}
