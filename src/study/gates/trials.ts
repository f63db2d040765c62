import type { Setup } from '../../engine/setup/setup.ts';
import { DESCENT_TRIALS } from './descent/trials.ts';
import { battery, batteryAgainstTurn, joint, needlessBattery } from './duels.ts';
import { GAMES, type Game, playGame } from './games.ts';
import { momentumHolds, torsionHolds } from './laws.ts';
import type { Result } from './result.ts';
import { combRipples, turnRipples } from './ripple.ts';
import { VARIED_GAMES } from './varied.ts';

const EXPERIMENTS = {
  momentumHolds,
  torsionHolds,
  joint,
  battery,
  needlessBattery,
  batteryAgainstTurn,
  combRipples,
  turnRipples,
  ...VARIED_GAMES,
  ...DESCENT_TRIALS,
};

export type TrialName = keyof typeof GAMES | keyof typeof EXPERIMENTS;

/** One trial of one world, as plain data that can be sent to a worker. */
export interface Job {
  readonly trial: TrialName;
  readonly setup: Setup;
  /** Plays the games that `weaver` would. */
  readonly bot?: string;
}

/** The job's game, if it is one that `sim` could show again. */
export function gameOf({ trial, bot }: Job): Game | undefined {
  const game: Game | undefined = trial in GAMES ? GAMES[trial as keyof typeof GAMES] : undefined;
  return game?.bot === 'weaver' && bot !== undefined ? { ...game, bot } : game;
}

export function perform(job: Job): Result {
  const game = gameOf(job);
  return game ? playGame(game, job.setup) : EXPERIMENTS[job.trial as keyof typeof EXPERIMENTS](job.setup);
}
