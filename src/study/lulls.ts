import type { Run } from '../engine/run/run.ts';

/** With no thread spent for this many ticks in a row, the player is only waiting. */
const LULL_TICKS = 30;

export interface Lulls {
  /** Of the run's ticks, those that lie in lulls. */
  readonly share: number;
  /** The most ticks in a row with no thread spent, whether or not they make a lull. */
  readonly longest: number;
}

export function lullsOf({ log, world }: Run): Lulls {
  const end = world.Tunnel.tick;
  const paid = log.filter(([, verb]) => verb === 'weave' || verb === 'comb' || verb === 'lens');
  const marks = [0, ...paid.map(([tick]) => tick), end];
  const gaps = marks.slice(1).map((tick, index) => tick - marks[index]);
  const waited = gaps.reduce((sum, gap) => sum + (gap >= LULL_TICKS ? gap : 0), 0);
  return { share: waited / Math.max(1, end), longest: gaps.reduce((a, b) => Math.max(a, b)) };
}
