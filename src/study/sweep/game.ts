import type { Outcome } from '../../../components/stores.ts';
import type { Verb } from '../../../systems/moves/move.ts';
import { beginRun, outcomeOf } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { setupWithout } from '../without.ts';

/** With no thread spent for this many ticks in a row, the player is only waiting. */
const LULL_TICKS = 30;

/** Plain data, for a worker. */
export interface SweepGame {
  readonly setup: Setup;
  readonly bot: string;
  readonly without?: readonly Verb[];
  readonly ticks: number;
}

export interface Played {
  readonly outcome: Outcome;
  readonly ticks: number;
  /** Of its ticks, those that lie in lulls. */
  readonly lullShare: number;
  /** The most ticks in a row with no thread spent, whether or not they make a lull. */
  readonly longestLull: number;
}

/** The same game that `sim` plays with the same flags. */
export function playSweepGame({ setup, bot, without, ticks }: SweepGame): Played {
  const run = beginRun(setupWithout(setup, without));
  letPlay(botNamed(bot, without), run, ticks);
  const end = run.world.Tunnel.tick;
  const paid = run.log.filter(([, verb]) => verb === 'weave' || verb === 'comb' || verb === 'lens');
  const marks = [0, ...paid.map(([tick]) => tick), end];
  const gaps = marks.slice(1).map((tick, index) => tick - marks[index]);
  const waited = gaps.reduce((sum, gap) => sum + (gap >= LULL_TICKS ? gap : 0), 0);
  const longestLull = gaps.reduce((a, b) => Math.max(a, b));
  return { outcome: outcomeOf(run), ticks: end, lullShare: waited / Math.max(1, end), longestLull };
}
