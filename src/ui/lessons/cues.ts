import { NOWHERE } from '../../../components/fixed-geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { cells, lens, type World } from '../../../components/world.ts';
import { short } from '../hud/words.ts';
import type { Stroke, Tool } from '../input/input.ts';
import type { Goal, Standing } from './lesson.ts';

// What the lessons' goals and cues are made of.

/** A stroke on some cells, unless there are none. */
export function stroke(tool: Tool, on: readonly number[]): Stroke | undefined {
  return on.length > 0 ? { tool, cells: on } : undefined;
}

export function unwoven(world: World, row: readonly number[]): number[] {
  return row.filter((cell) => world.Cell.phase[cell] < Phase.Weave);
}

export function drops(world: World): number[] {
  return cells(world).filter((cell) => world.Cell.phase[cell] === Phase.Rain);
}

export function plantedLens(world: World): number[] {
  return [world.Lens.cell[lens(world)]].filter((cell) => cell !== NOWHERE);
}

/** The charge of the dimmest of some cells, against what it has to reach. */
export function gauge(world: World, row: readonly number[], needed: number): string {
  const least = Math.min(...row.map((cell) => world.Cell.charge[cell]));
  return `charge ${short(Math.floor(least * 100) / 100)}/${short(needed)}`;
}

export function firstThread({ world }: Standing): Goal {
  return ['earned', world.Tunnel.earned, 1];
}

/** Selects one column of a band's row in the instrument. */
export function instrument(band: number, column: string): string {
  return `.instrument tbody tr:nth-child(${band + 1}) .${column}`;
}
