import type { Action } from '../../../../components/action.ts';
import { streamFrom } from '../../../../components/random.ts';
import type { World } from '../../../../components/world.ts';
import { byTick } from '../../../engine/run/run.ts';
import type { Bot } from '../bot.ts';
import { searchForOctave } from './beam.ts';
import { playOut, rewound } from './playouts.ts';
import type { Trial } from './trial.ts';

/** How far one search looks. If that holds no win, the next starts from its best line. */
const HORIZON_TICKS = 600;
const ROOF_SHARES = [0.5, 1, 0.75, 0.3];
/** Beam search is slow, so in a full game it is used only for a rush from the start, and for a quicker ending. */
const RUSH_TICKS = 100;
const ENDING_TICKS = 64;

/** Each search has only until the best win so far. */
function bestLine(world: World): Trial {
  const now = world.Tunnel.tick;
  const stream = streamFrom(`seeker of ${world.seed} at ${now}`);
  let best = playOut({ world }, ROOF_SHARES[0], now + HORIZON_TICKS, stream);
  const end = (): number => (best.verdict === 'lost' ? now + HORIZON_TICKS : best.world.Tunnel.tick);
  const consider = (line: Trial): void => {
    const sooner = line.verdict === 'won' && (best.verdict !== 'won' || line.world.Tunnel.tick < end());
    if (sooner || best.verdict === 'lost') best = line;
  };
  for (const share of ROOF_SHARES.slice(1)) consider(playOut({ world }, share, end(), stream));
  consider(
    searchForOctave({ world }, world.rules.voices ? Math.min(end(), now + RUSH_TICKS) : end(), stream),
  );
  consider(searchForOctave(rewound({ world }, best, end() - ENDING_TICKS), end(), stream));
  return best;
}

/** Searches copies of the world for the earliest win, and then makes just those moves. */
export function seeker(): Bot {
  let plan = new Map<number, Action[]>();
  let [planned, until]: [World | null, number] = [null, 0];
  return {
    aim: 'playing the earliest win that it found',
    move(world, play) {
      const now = world.Tunnel.tick;
      if (world !== planned || now >= until) {
        const best = bestLine(world);
        [plan, planned, until] = [byTick(best.moves), world, best.world.Tunnel.tick];
      }
      for (const action of plan.get(now) ?? []) play(action);
    },
  };
}
