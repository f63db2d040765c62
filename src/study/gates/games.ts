import { CLASSIC, changedRules } from '../../engine/editions/editions.ts';
import { censusOf, winterCells } from '../../engine/run/census.ts';
import { beginRun, isOver, type Run } from '../../engine/run/run.ts';
import { scoreOf } from '../../engine/run/score.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { paceRecorder } from './pace.ts';
import type { Result } from './result.ts';

/** A trial that is just a bot's game, so that `sim` can show it again. */
export interface Game {
  readonly bot: string;
  readonly ticks: number;
  judge(run: Run): Pick<Result, 'passed' | 'margin'>;
  /** Ends the game early, once nothing could change the verdict. */
  settled?(run: Run): boolean;
  /** It keeps a record of its pace, which slows it. */
  readonly paced?: true;
}

/** An hour at the standard pace. */
export const FULL_GAME = 7200;
/** A quarter of an hour. */
const SHORT_GAME = 1800;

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
  roofing: { bot: 'weaver', ticks: SHORT_GAME, judge: toWin, paced: true },
  climbing: { bot: 'climber', ticks: SHORT_GAME, judge: toWin },
  learning: { bot: 'novice', ticks: 2400, judge: toWin },
  seeking: { bot: 'seeker', ticks: SHORT_GAME, judge: (run) => ({ passed: won(run), margin: age(run) }) },
} satisfies Record<string, Game>;

export function playGame(game: Game, setup: Setup): Result {
  const run = beginRun(setup);
  const bot = botNamed(game.bot);
  const recorder = game.paced && paceRecorder(run);
  while (!isOver(run) && age(run) < game.ticks && !game.settled?.(run)) {
    letPlay(bot, run, age(run) + 1);
    recorder?.watch();
  }
  const { maxFrozen, vortexBirths } = run.tally;
  const note = `${run.world.Tunnel.outcome} at tick ${age(run)}, ${vortexBirths} storms, up to ${maxFrozen} frozen`;
  return {
    ...game.judge(run),
    note,
    ...(won(run) && { score: scoreOf(run.world) }),
    ...(recorder && { pace: recorder.pace() }),
  };
}

/** A measure of `seeker`'s strength that no tuning of a later edition can move: the same seed in Classic's short game. */
export function seekingClassic({ seed, shape, rules, edition }: Setup): Result {
  return playGame(
    GAMES.seeking,
    setupFrom({ seed, edition: CLASSIC, shape, rules: { ...changedRules(rules, edition), voices: false } }),
  );
}
