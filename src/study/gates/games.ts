import { winterCells } from '../../../components/ruin.ts';
import { censusOf } from '../../engine/run/census.ts';
import { beginRun, isOver, type Run } from '../../engine/run/run.ts';
import { scoreOf } from '../../engine/run/score.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { type Bot, letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { TO_WIN } from '../par.ts';
import type { Result } from './result.ts';
import { winningStorm } from './storms.ts';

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

const wintry = (run: Run): boolean => run.tally.maxFrozen >= winterCells(run.world);
const won = (run: Run): boolean => run.world.Tunnel.outcome === 'octave';
const dissolved = (run: Run): boolean => run.world.Tunnel.outcome === 'dissolved';
const age = (run: Run): number => run.world.Tunnel.tick;

function sawEverything({ tally, world }: Run): boolean {
  return [censusOf(world).haze, tally.rain, tally.weave, tally.vortices, tally.watchers].every(Boolean);
}

const toWin: Game['judge'] = (run) => ({ passed: won(run), margin: -age(run) });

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
  weaving: { bot: 'weaver', ticks: TO_WIN, judge: toWin },
  climbing: { bot: 'climber', ticks: TO_WIN, judge: toWin },
  seeking: { bot: 'seeker', ticks: TO_WIN, judge: toWin },
} satisfies Record<string, Game>;

export function playGame(game: Game, setup: Setup): Result {
  return playRun(game, beginRun(setup), botNamed(game.bot));
}

export function playRun(game: Game, run: Run, bot: Bot): Result {
  const births = new Set<number>();
  while (!isOver(run) && age(run) < game.ticks && !game.settled?.(run)) {
    letPlay(bot, run, age(run) + 1);
    for (const { kind, cell } of run.world.news) if (kind === 'storm') births.add(cell);
  }
  const { maxFrozen, vortexBirths } = run.tally;
  const note = `${run.world.Tunnel.outcome} at tick ${age(run)}, ${vortexBirths} storms, up to ${maxFrozen} frozen`;
  return {
    ...game.judge(run),
    note,
    woven: run.log.filter(([, verb]) => verb === 'weave').length,
    ...(won(run) && { score: scoreOf(run.world), storm: winningStorm(run, births) }),
  };
}
