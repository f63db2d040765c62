import { chainsThrough, hasHelix } from '../../../components/chain.ts';
import { type Fall, fallFrom } from '../../../components/fall.ts';
import { bandOf, cellAt, columnsFrom, type Place } from '../../../components/geometry.ts';
import { inward } from '../../../components/topology.ts';
import { springs, type World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { copyOf } from '../../engine/snapshot/copy.ts';
import type { Cue } from './lesson.ts';

// What the lessons' cues are made of.

/** Asks for a turn of the band that `place` is in, until that cell is in line with the cell `to`. */
export function turning(say: string, world: World, place: Place, to: number): Cue {
  const cell = cellAt(world, ...place);
  let goal = to;
  while (bandOf(world, goal) !== bandOf(world, cell)) goal = inward(world, goal);
  return { say, gesture: { tool: 'turn', cells: [cell], columns: columnsFrom(world, cell, goal) } };
}

export function using(say: string, tool: 'weave' | 'comb' | 'lens', ...cells: number[]): Cue {
  return { say, gesture: { tool, cells } };
}

export function running(say: string): Cue {
  return { say, gesture: 'run' };
}

export function asking(task: string, answer: Cue): Cue {
  return { ...answer, task };
}

/** The cell of a lesson's one spring. */
export function springOf(world: World): number {
  return world.Spring.cell[springs(world)[0]];
}

export function fallOf(world: World): Fall {
  return fallFrom(world, springOf(world));
}

export function landsOn(world: World, band: number): boolean {
  const { lands, end } = fallOf(world);
  return lands === 'weave' && bandOf(world, end) === band;
}

export function areLinked(world: World, from: Place, to: Place): boolean {
  const [chain] = chainsThrough(world, [cellAt(world, ...from)]);
  return chain?.cells.includes(cellAt(world, ...to)) ?? false;
}

/** Whether lifting the Lens would close the loop. */
export function closesUnfrozen(world: World): boolean {
  const copy = copyOf(world);
  act(copy, ['lens']);
  return hasHelix(copy);
}
