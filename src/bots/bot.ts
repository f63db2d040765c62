import type { Action } from '../../components/action.ts';
import type { World } from '../../components/world.ts';
import { advance, isOver, play, type Run } from '../run/run.ts';

/** Makes one move, as a player would. True if it applied. */
export type PlayMove = (action: Action) => boolean;

/** Plays one run. It may read the world and try moves on a copy, but changes it only through `hands`. */
export interface Bot {
  /** What it is working on, in a few words. */
  readonly aim: string;
  /** Called once before each tick. */
  move(world: World, hands: PlayMove): void;
}

/** Lets a bot play until `lastTick`, or until the game ends. */
export function letPlay(bot: Bot, run: Run, lastTick: number): void {
  const hands: PlayMove = (action) => play(run, action) === null;
  while (!isOver(run) && run.world.Tunnel.tick < lastTick) {
    bot.move(run.world, hands);
    advance(run);
  }
}
