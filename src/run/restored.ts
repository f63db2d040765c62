import { fallsOf } from '../descent/progress.ts';
import { tunnelAfter } from '../descent/tunnels.ts';
import { tryMoves } from '../goals/replayed.ts';
import type { Setup } from '../setup/setup.ts';
import { restore, type Snapshot } from '../snapshot/snapshot.ts';
import { beginRun, type Run } from './run.ts';

/** A run as it stood when `snapshot` was taken, with no tick played. It owns the lists that it is given. */
export function restoredRun(
  setup: Setup,
  past: Pick<Run, 'log' | 'checks' | 'tally'>,
  snapshot: Snapshot,
): Run {
  const run = { ...beginRun(setup), ...past };
  if (setup.descent) run.world = tunnelAfter(setup, fallsOf(setup, past.log));
  restore(run.world, snapshot);
  // A snapshot holds the world, and not what has happened in it.
  run.standing &&= tryMoves(setup, past.log, snapshot.tick).standing;
  return run;
}
