import { untimed } from '../setup/action.ts';
import type { History } from '../setup/mode.ts';
import { advance, beginRun, play, type Run } from './run.ts';

/** A new run, replayed to `tick` and through `moves` moves: by default, those of earlier ticks. */
export function runAt(
  { setup, log }: History,
  tick: number,
  moves = log.findLastIndex(([made]) => made < tick) + 1,
): Run {
  const run = beginRun(setup);
  for (const move of log.slice(0, moves)) {
    advance(run, move[0] - run.world.Tunnel.tick);
    play(run, untimed(move));
  }
  advance(run, tick - run.world.Tunnel.tick);
  return run;
}

/** The same, with the moves of `tick` itself made too. */
export function runThrough(history: History, tick: number): Run {
  return runAt(history, tick, history.log.findLastIndex(([made]) => made <= tick) + 1);
}
