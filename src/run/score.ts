import { type World, watchers } from '../../components/world.ts';
import { progressOf } from '../descent/progress.ts';
import type { Recording } from '../formats/recording.ts';
import type { Run } from './run.ts';

export interface Score {
  /** Tunnels, in a Descent. */
  readonly cleared?: number;
  readonly ticks: number;
  readonly thread: number;
  readonly watchers: number;
}

export function scoreOf(world: World): Score {
  return { ticks: world.Tunnel.tick, thread: world.Tunnel.thread, watchers: watchers(world).length };
}

export function scoreOfRun({ setup, log, world }: Run): Score {
  const { cleared } = progressOf(setup, log, world.Tunnel.outcome);
  return { ...(setup.descent && { cleared }), ...scoreOf(world) };
}

export function scoreIn(recording: Recording): Score {
  const { tick, thread, watchers, outcome } = recording.snapshot;
  const { cleared } = progressOf(recording, recording.actions, outcome);
  return { ...(recording.descent && { cleared }), ticks: tick, thread, watchers: watchers.length };
}

/** Sorts scores best first: most tunnels, then fewest ticks, then most thread, then fewest watchers. */
export function compareScores(a: Score, b: Score): number {
  return (
    (b.cleared ?? 0) - (a.cleared ?? 0) || a.ticks - b.ticks || b.thread - a.thread || a.watchers - b.watchers
  );
}
