import { removeEntity } from 'bitecs';
import { SPRING_LIMIT } from '../components/stores.ts';
import { springs, type World } from '../components/world.ts';
import { spawn } from './spawn.ts';

// What a mod calls to make and end springs. `SPRING_FIELDS` lists what they touch.

/**
 * Announces a spring on a cell, to start in `notice` ticks and run for `ticks`. False, with nothing done, if the cell
 * already has one or the world has no room for more.
 */
export function openSpring(world: World, cell: number, ticks: number, notice = 0): boolean {
  if (!(Number.isInteger(ticks) && ticks > 0 && Number.isInteger(notice) && notice >= 0))
    throw new RangeError(`openSpring takes whole numbers of ticks, not ${ticks} and ${notice}`);
  const all = springs(world);
  if (all.length >= SPRING_LIMIT || all.some((spring) => world.Spring.cell[spring] === cell)) return false;
  const from = world.Tunnel.tick + notice;
  spawn(world, 'Spring', { cell, from, until: from + ticks });
  return true;
}

/** Ends the spring on a cell, running or announced, if there is one. */
export function closeSpring(world: World, cell: number): void {
  for (const spring of springs(world)) if (world.Spring.cell[spring] === cell) removeEntity(world, spring);
}
