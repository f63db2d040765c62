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
  run.world = run.mode.course?.world(run) ?? run.world;
  restore(run.world, snapshot);
  run.mode.judge?.restore(run);
  return run;
}
