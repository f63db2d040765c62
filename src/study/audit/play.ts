import type { Action } from '../../../components/action.ts';
import type { World } from '../../../components/world.ts';
import { beginRun, byTick, isBetweenWorlds, isOver, play } from '../../engine/run/run.ts';
import { isAction, type TimedAction, untimed } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';

/** A game to watch. */
export interface Game {
  readonly name: string;
  readonly setup: Setup;
  /** Who plays it; or else the moves that are made. */
  readonly bot?: string;
  readonly actions?: readonly TimedAction[];
  readonly ticks: number;
  /** Whether the audit's decorations run on it. A frame costs as much as many ticks. */
  readonly shown?: boolean;
}

/** The same game, with its bot's moves written down. A bot tries moves on copies, which nobody watches. */
export function withMovesMade(game: Game): Game {
  if (game.bot === undefined) return game;
  const run = beginRun(game.setup);
  letPlay(botNamed(game.bot), run, game.ticks);
  return { ...game, bot: undefined, actions: run.log };
}

/** Makes the moves and ticks of one world, in its own way. */
export interface Player {
  move(action: Action): void;
  tick(): void;
}

/** Plays a game through a `Player` for each of its worlds, and gives the count of ticks. No check is compared. */
export function playThrough(game: Game, playerFor: (world: World) => Player): number {
  const { setup, ticks, actions = [] } = withMovesMade(game);
  // A run would make the board's first moves before anyone could watch.
  const script = byTick(setup.board?.actions ?? []);
  const run = beginRun({ ...setup, board: setup.board && { ...setup.board, actions: [] } });
  let player = playerFor(run.world);
  let next = 0;
  for (let now = 0; ; now++) {
    for (const action of script.get(now) ?? []) player.move(action);
    for (; actions[next]?.[0] === now; next++) {
      const choice = untimed(actions[next]);
      if (isAction(choice)) player.move(choice);
      else if (!play(run, choice)) player = playerFor(run.world);
    }
    if (now === ticks || isOver(run) || isBetweenWorlds(run)) return now;
    player.tick();
  }
}
