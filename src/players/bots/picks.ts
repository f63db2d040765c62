import { bands, type World } from '../../../components/world.ts';
import type { Verb } from '../../../systems/moves/move.ts';
import type { Run } from '../../engine/run/run.ts';
import type { QuirkPick } from '../../modes/descent/progress.ts';
import { type Prospect, prospectOf } from '../../modes/descent/tunnels.ts';
import { bandFor } from '../insight/placing.ts';
import type { Bot, PlayMove } from './bot.ts';
import { boardOf } from './turner/board.ts';
import { JOINTS_TRIED, outlooksOf } from './turner/recipe.ts';
import { ticksToClose } from './turner/reckoning.ts';
import { USUAL_STYLE } from './turner/style.ts';

/** A bot's plans are for one world, so each tunnel of a Descent gets a new bot. Moves in `without` are refused. */
export function renewedEachTunnel(make: () => Bot, without: readonly Verb[] = []): Bot {
  let bot = make();
  let tunnel: World | undefined;
  return {
    pick: (next) => bot.pick?.(next) ?? plainPick(next),
    get aim(): string {
      return bot.aim;
    },
    move(world: World, playMove: PlayMove): void {
      if (world.Tunnel.outcome !== 'playing') return;
      // Copies of one tunnel share its seed.
      if (tunnel && tunnel.seed !== world.seed) bot = make();
      tunnel = world;
      bot.move(world, (move) => !without.includes(move[0]) && playMove(move));
    },
  };
}

/** The pick of a bot in a run that awaits one. */
export function pickOf(bot: Bot, run: Run): QuirkPick {
  const next = prospectOf(run);
  return bot.pick?.(next) ?? plainPick(next);
}

/** Lays an offer where it suits. Offers and ways come in no order, so taking the first is taking one by chance. */
export function plainPick({ world, offers, after }: Prospect, offer = 0, way = 0): QuirkPick {
  if (!world.rules.turns) return ['pick', bandFor(world, offers[offer]), offer];
  const ticks = bands(world).map((band) => ticksReckoned(after(['pick', band, offer, way])));
  return ['pick', ticks.indexOf(Math.min(...ticks)), offer, way];
}

/** The recipe's guess at how long a tunnel will take. */
function ticksReckoned(world: World): number {
  const [outlook] = outlooksOf(boardOf(world, USUAL_STYLE), JOINTS_TRIED);
  return outlook ? ticksToClose(outlook) : Infinity;
}
