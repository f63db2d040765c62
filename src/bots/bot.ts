import type { Action } from '../../components/action.ts';
import type { World } from '../../components/world.ts';
import { pickOf } from '../descent/bot.ts';
import type { Prospect } from '../descent/tunnels.ts';
import type { Choice, QuirkPick } from '../run/action.ts';
import { advance, awaitsPick, isOver, play, type Run } from '../run/run.ts';

/** Makes one move, as a player would. True if it applied. */
export type PlayMove<Made extends Choice = Action> = (action: Made) => boolean;

/** Plays one run. It may read the world and try moves on a copy, but changes it only through `hands`. */
export interface Bot<Made extends Choice = Action> {
  /** What it is working on, in a few words. */
  readonly aim: string;
  /** Called once before each tick. */
  move(world: World, hands: PlayMove<Made>): void;
  /** Called between two tunnels of a Descent. A bot without it takes the first offer. */
  pick?(next: Prospect): QuirkPick;
}

/** Lets a bot play until `lastTick`, or until the game ends. */
export function letPlay(bot: Bot, run: Run, lastTick: number): void {
  const hands: PlayMove = (action) => play(run, action) === null;
  while (!isOver(run) && run.world.Tunnel.tick < lastTick) {
    if (awaitsPick(run)) play(run, pickOf(bot, run));
    bot.move(run.world, hands);
    advance(run);
  }
}
