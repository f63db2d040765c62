import { type World, watchers } from '../../components/world.ts';

export interface Score {
  readonly ticks: number;
  readonly thread: number;
  readonly watchers: number;
}

export function scoreOf(world: World): Score {
  return { ticks: world.Tunnel.tick, thread: world.Tunnel.thread, watchers: watchers(world).length };
}

/** Sorts wins best first: fewest ticks, then most thread, then fewest watchers. */
export function compareScores(a: Score, b: Score): number {
  return a.ticks - b.ticks || b.thread - a.thread || a.watchers - b.watchers;
}
