import type { Outcome } from '../../../components/stores.ts';
import type { Verb } from '../../../systems/moves/move.ts';
import { beginRun, outcomeOf } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { lullsOf } from '../lulls.ts';
import { setupWithout } from '../without.ts';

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
  readonly lullShare: number;
  readonly longestLull: number;
}

/** The same game that `sim` plays with the same flags. */
export function playSweepGame({ setup, bot, without, ticks }: SweepGame): Played {
  const run = beginRun(setupWithout(setup, without));
  letPlay(botNamed(bot, without), run, ticks);
  const { share, longest } = lullsOf(run);
  return { outcome: outcomeOf(run), ticks: run.world.Tunnel.tick, lullShare: share, longestLull: longest };
}
