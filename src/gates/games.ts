import { letPlay } from '../bots/bot.ts';
import { botNamed } from '../bots/bots.ts';
import { censusOf, winterCells } from '../run/census.ts';
import { beginRun, isOver, type Run } from '../run/run.ts';
import { scoreOf } from '../run/score.ts';
import type { Setup } from '../setup/setup.ts';
import type { Result } from './result.ts';

/** A trial that is just a bot's game, so that `sim` can show it again. */
export interface Game {
  readonly bot: string;
  readonly ticks: number;
  judge(run: Run): Pick<Result, 'passed' | 'margin'>;
  /** Ends the game early, once nothing could change the verdict. */
  settled?(run: Run): boolean;
}

/** An hour at the standard pace. */
export const FULL_GAME = 7200;
export const EARLIEST_WIN = 400;

const wintry = (run: Run): boolean => run.tally.maxFrozen >= winterCells(run.world);
const won = (run: Run): boolean => run.world.Tunnel.outcome === 'octave';
const dissolved = (run: Run): boolean => run.world.Tunnel.outcome === 'dissolved';
const age = (run: Run): number => run.world.Tunnel.tick;

function sawEverything({ tally, world }: Run): boolean {
  return [censusOf(world).haze, tally.rain, tally.weave, tally.vortices, tally.watchers].every(Boolean);
}

export const GAMES = {
  unattended: {
    bot: 'idle',
    ticks: 1000,
    judge: (run) => ({
      passed: !dissolved(run) && !wintry(run) && sawEverything(run),
      margin: -run.tally.maxFrozen,
    }),
  },
  farming: {
    bot: 'farmer',
    ticks: FULL_GAME,
    judge: (run) => ({ passed: !dissolved(run), margin: run.world.Tunnel.earned }),
  },
  shoving: { bot: 'shover', ticks: 1000, judge: (run) => ({ passed: dissolved(run), margin: -age(run) }) },
  parking: {
    bot: 'parker',
    ticks: FULL_GAME / 2,
    judge: (run) => ({ passed: wintry(run), margin: run.tally.maxFrozen }),
    settled: wintry,
  },
  weaving: { bot: 'weaver', ticks: FULL_GAME, judge: (run) => ({ passed: won(run), margin: -age(run) }) },
  // It plays past the bar, to show how near it comes.
  rushing: {
    bot: 'rusher',
    ticks: 2 * EARLIEST_WIN,
    judge: (run) => ({ passed: !won(run) || age(run) >= EARLIEST_WIN, margin: age(run) }),
  },
} satisfies Record<string, Game>;

export function playGame(game: Game, setup: Setup): Result {
  const run = beginRun(setup);
  const bot = botNamed(game.bot);
  while (!isOver(run) && age(run) < game.ticks && !game.settled?.(run)) letPlay(bot, run, age(run) + 1);
  const { maxFrozen, vortexBirths } = run.tally;
  const note = `${run.world.Tunnel.outcome} at tick ${age(run)}, ${vortexBirths} storms, up to ${maxFrozen} frozen`;
  return { ...game.judge(run), note, ...(won(run) && { score: scoreOf(run.world) }) };
}
