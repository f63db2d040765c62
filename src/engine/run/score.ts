import type { Outcome } from '../../../components/stores.ts';
import { type World, watchers } from '../../../components/world.ts';
import { type History, modeOf } from '../setup/mode.ts';
import type { Run } from './run.ts';

export interface Score {
  /** Worlds won, in a mode that has several. */
  readonly cleared?: number;
  readonly ticks: number;
  readonly thread: number;
  readonly watchers: number;
}

export function scoreOf(world: World): Score {
  return { ticks: world.Tunnel.tick, thread: world.Tunnel.thread, watchers: watchers(world).length };
}

export function scoreOfRun(run: Run): Score {
  return { ...clearedIn(run, run.world.Tunnel.outcome), ...scoreOf(run.world) };
}

export function clearedIn(history: History, outcome: Outcome): Pick<Score, 'cleared'> {
  const { course } = modeOf(history.setup);
  return course ? { cleared: course.cleared(history, outcome) } : {};
}
