import type { Action } from '../../../components/action.ts';
import { streamFrom } from '../../../components/random.ts';
import type { World } from '../../../components/world.ts';
import { byTick } from '../../run/run.ts';
import type { Bot } from '../bot.ts';
import { searchForOctave } from './beam.ts';

/** How far one search looks. If that holds no win, the next starts from its best line. */
const HORIZON_TICKS = 400;

/** Searches copies of the world for the earliest win, and then makes just those moves. */
export function seeker(): Bot {
  let plan = new Map<number, Action[]>();
  let [planned, until]: [World | null, number] = [null, 0];
  return {
    aim: 'playing the earliest win that it found',
    move(world, play) {
      const now = world.Tunnel.tick;
      if (world !== planned || now >= until) {
        const stream = streamFrom(`seeker of ${world.seed} at ${now}`);
        const best = searchForOctave({ world }, now + HORIZON_TICKS, stream);
        [plan, planned, until] = [byTick(best.moves), world, best.world.Tunnel.tick];
      }
      for (const action of plan.get(now) ?? []) play(action);
    },
  };
}
