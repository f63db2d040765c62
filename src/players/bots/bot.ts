import type { Action } from '../../../components/action.ts';
import type { World } from '../../../components/world.ts';
import { advance, isBetweenWorlds, isOver, play, type Run } from '../../engine/run/run.ts';
import type { Choice } from '../../engine/setup/action.ts';
import type { QuirkPick } from '../../modes/descent/progress.ts';
import type { Prospect } from '../../modes/descent/tunnels.ts';
import { pickOf } from './picks.ts';

/** Makes one move, as a player would. True if it applied. */
export type PlayMove<Made extends Choice = Action> = (action: Made) => boolean;

/** Plays one run. It may read the world and try moves on a copy, but changes the world only through `playMove`. */
export interface Bot<Made extends Choice = Action> {
  /** What it is working on, in a few words. */
  readonly aim: string;
  /** Called once before each tick. */
  move(world: World, playMove: PlayMove<Made>): void;
  /** Called between two tunnels of a Descent. A bot without it takes the first offer. */
  pick?(next: Prospect): QuirkPick;
}

/** Lets a bot play until `lastTick`, or until the game ends. */
export function letPlay(bot: Bot, run: Run, lastTick: number): void {
  const playMove: PlayMove = (action) => play(run, action) === null;
  while (!isOver(run) && run.world.Tunnel.tick < lastTick) {
    if (isBetweenWorlds(run)) play(run, pickOf(bot, run));
    bot.move(run.world, playMove);
    advance(run);
  }
}
