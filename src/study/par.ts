import type { News } from '../../components/news.ts';
import { advance, beginRun, outcomeOf, type Run } from '../engine/run/run.ts';
import { type Score, scoreOf } from '../engine/run/score.ts';
import type { Setup } from '../engine/setup/setup.ts';
import { letPlay } from '../players/bots/bot.ts';
import { botNamed } from '../players/bots/bots.ts';

/** The ticks that a bot has to win in. */
export const TO_WIN = 800;
const IDLE_TICKS = 20;
/** A world that the recipe wins sooner than this is too easy to be worth a search. */
const EASY_TICKS = 120;
/** The most that a par may be of the recipe's ticks. */
const PAR_SHARE = 0.75;
const RUIN: readonly News['kind'][] = ['unravelled', 'storm', 'blink', 'spent'];

/** `seeker`'s score, if the world earns a place in the catalogue: it waits for its player, and thought beats the recipe. */
export function parOf(setup: Setup): Score | undefined {
  if (spoilsUntouched(setup)) return undefined;
  const recipe = winBy('weaver', setup, TO_WIN)?.world.Tunnel.tick ?? 0;
  const run = recipe >= EASY_TICKS ? winBy('seeker', setup, Math.floor(recipe * PAR_SHARE)) : undefined;
  return run && scoreOf(run.world);
}

export function spoilsUntouched(setup: Setup): boolean {
  const run = beginRun(setup);
  while (run.world.Tunnel.tick < IDLE_TICKS) {
    advance(run);
    if (run.world.news.some(({ kind }) => RUIN.includes(kind))) return true;
  }
  return false;
}

export function winBy(bot: string, setup: Setup, lastTick: number): Run | undefined {
  const run = beginRun(setup);
  letPlay(botNamed(bot), run, lastTick);
  return outcomeOf(run) === 'octave' ? run : undefined;
}
