import { advance, beginRun, byTick, play, type Run } from '../../engine/run/run.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';

/** Plays a puzzle's board with these moves, as far as `lastTick` or the verdict. The log has those that applied. */
export function tryMoves(setup: Setup, moves: readonly TimedAction[], lastTick: number): Run {
  const run = beginRun(setup);
  const due = byTick(moves);
  const isOpen = (): boolean => run.standing?.verdict === 'open';
  for (let tick = 0; isOpen(); tick++) {
    for (const action of due.get(tick) ?? []) if (isOpen()) play(run, action);
    if (tick >= lastTick) break;
    if (isOpen()) advance(run);
  }
  return run;
}
