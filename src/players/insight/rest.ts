import { perBand } from '../../../components/geometry.ts';
import { type QueuedTurn, ticksPerColumn, ticksToTurn } from '../../../components/turns.ts';
import { turns, type World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { tick } from '../../../systems/tick.ts';
import type { ScratchWorld } from '../../engine/snapshot/scratch.ts';

/** Where the queue of turns leaves the bands. */
export interface Rest {
  /** Ticks from now until the last band arrives. */
  readonly ticks: number;
  /** Each band's position then, in whole columns. */
  readonly positions: readonly number[];
}

/** `more` are turns that would join the end of the queue. */
export function restOf(world: World, ...more: readonly QueuedTurn[]): Rest {
  const { Band, Turn } = world;
  const positions = perBand(world, (band) => Band.position[band]);
  let ticks = 0;
  function add(band: number, columns: number, spent = 0): void {
    const pace = ticksPerColumn(world, band, columns);
    positions[band] = Math.round(positions[band] + columns - (Math.sign(columns) * spent) / pace) || 0;
    ticks += ticksToTurn(world, band, columns) - spent;
  }
  for (const turn of turns(world)) add(Turn.band[turn], Turn.columns[turn], Turn.spent[turn]);
  for (const [band, columns] of more) add(band, columns);
  return { ticks, positions };
}

/** The whole world on the tick that the queue, and then `more`, comes to rest. Good until `spare` is next used. */
export function worldAtRest(spare: ScratchWorld, world: World, ...more: readonly QueuedTurn[]): World {
  const copy = spare.of(world);
  for (const [band, columns] of more) act(copy, ['turn', band, columns]);
  for (let left = restOf(copy).ticks; left > 0; left--) tick(copy);
  return copy;
}
