import { NOWHERE } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { cells, lens, type World } from '../../../components/world.ts';
import type { Stroke } from '../../players/insight/plan.ts';
import type { Cue } from './lesson.ts';

// What the lessons' cues are made of.

/** Asks for a stroke on some cells, unless there are none. */
export function asking(say: string, tool: Stroke['tool'], on: readonly number[]): Cue | undefined {
  return on.length > 0 ? { say, gesture: { tool, cells: on } } : undefined;
}

export function unwoven(world: World, row: readonly number[]): number[] {
  return row.filter((cell) => world.Cell.phase[cell] < Phase.Weave);
}

export function drops(world: World): number[] {
  return cells(world).filter((cell) => world.Cell.phase[cell] === Phase.Rain);
}

export function torrents(world: World): number[] {
  return drops(world).filter((cell) => world.Cell.torrent[cell]);
}

export function plantedLens(world: World): number[] {
  return [world.Lens.cell[lens(world)]].filter((cell) => cell !== NOWHERE);
}
