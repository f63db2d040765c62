import { removeEntity } from 'bitecs';
import { LARGEST_SHAPE } from '../components/geometry.ts';
import { TURN_LIMIT } from '../components/stores.ts';
import { ticksPerColumn } from '../components/turns.ts';
import { turns, type World } from '../components/world.ts';
import { spawn } from './spawn.ts';

export const TURN_FIELDS = ['Turn.order', 'Turn.band', 'Turn.columns', 'Turn.spent'] as const;

/** Moves the band at the head of the queue on by a tick. Every other band rests. */
export function driveTurn(world: World): void {
  const { Band, Turn } = world;
  Band.spin.fill(0);
  const [turn] = turns(world);
  if (turn === undefined) return;
  // A finished voice has to stand still, so a turn stirs the whole tunnel, and not only its own band.
  world.Cell.still.fill(0);
  const band = Turn.band[turn];
  const way = Math.sign(Turn.columns[turn]);
  const ticks = ticksPerColumn(world, band, way);
  // Measured from the last whole column, so that thirds and sixths leave no rounding error behind.
  const start = Math.round(Band.position[band] - (way * Turn.spent[turn]) / ticks);
  const moved = Math.min(
    (Turn.spent[turn] + 1) / ticks,
    Math.abs(Turn.columns[turn]),
    Math.max(1, 1 / ticks),
  );
  Band.position[band] = start + way * moved;
  Turn.spent[turn] = moved < 1 ? Turn.spent[turn] + 1 : 0;
  Turn.columns[turn] -= way * Math.floor(moved);
  // A band links again on the tick that it arrives.
  if (Turn.columns[turn] === 0) removeEntity(world, turn);
  else Band.spin[band] = way / ticks;
}

/** A turn is never refused, so one that finds the queue nearly full joins its band's last. */
export function queueTurn(world: World, band: number, columns: number): void {
  const { Turn } = world;
  const queue = turns(world);
  const crowded = queue.length >= TURN_LIMIT - LARGEST_SHAPE.bands - 1;
  const last = crowded ? queue.slice(1).findLast((turn) => Turn.band[turn] === band) : undefined;
  if (last === undefined) {
    const order = queue.length > 0 ? Turn.order[queue[queue.length - 1]] + 1 : 1;
    spawn(world, 'Turn', { order, band, columns });
    return;
  }
  Turn.columns[last] = (Turn.columns[last] + columns) % world.shape.columns;
  if (Turn.columns[last] === 0) removeEntity(world, last);
}

/** Drops a band's turns. One that is between two columns goes on to the next. */
export function callOffTurns(world: World, band: number): void {
  const { Turn } = world;
  for (const turn of turns(world)) {
    if (Turn.band[turn] !== band) continue;
    if (Turn.spent[turn] > 0) Turn.columns[turn] = Math.sign(Turn.columns[turn]);
    else removeEntity(world, turn);
  }
}
