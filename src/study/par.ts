import type { News } from '../../components/news.ts';
import { advance, beginRun, outcomeOf } from '../engine/run/run.ts';
import { type Score, scoreOf } from '../engine/run/score.ts';
import type { Setup } from '../engine/setup/setup.ts';
import { letPlay } from '../players/bots/bot.ts';
import { botNamed } from '../players/bots/bots.ts';

const IDLE_TICKS = 20;
const LAST_TICK = 800;
/** A world that the recipe wins sooner than this is too easy to be worth a search. */
const EASY_TICKS = 130;
/** The most that a par may be of the recipe's ticks. */
const PAR_SHARE = 0.75;
const RUIN: readonly News['kind'][] = ['unravelled', 'storm', 'blink', 'spent'];

/** `seeker`'s score, if the world earns a place in the catalogue: it waits for its player, and thought beats the recipe. */
export function parOf(setup: Setup): Score | undefined {
  if (spoilsUntouched(setup)) return undefined;
  const recipe = winBy('weaver', setup, LAST_TICK);
  if (!recipe || recipe.ticks < EASY_TICKS) return undefined;
  return winBy('seeker', setup, Math.floor(recipe.ticks * PAR_SHARE));
}

function spoilsUntouched(setup: Setup): boolean {
  const run = beginRun(setup);
  while (run.world.Tunnel.tick < IDLE_TICKS) {
    advance(run);
    if (run.world.news.some(({ kind }) => RUIN.includes(kind))) return true;
  }
  return false;
}

function winBy(bot: string, setup: Setup, lastTick: number): Score | undefined {
  const run = beginRun(setup);
  letPlay(botNamed(bot), run, lastTick);
  return outcomeOf(run) === 'octave' ? scoreOf(run.world) : undefined;
}
