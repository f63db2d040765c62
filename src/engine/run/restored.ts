import type { Setup } from '../setup/setup.ts';
import { restore, type Snapshot } from '../snapshot/snapshot.ts';
import { beginRun, type Run } from './run.ts';

/** Rebuilds a run from a snapshot, without playing any ticks. The lists in `past` are used, and not copied. */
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
