import type { Setup } from '../setup/setup.ts';
import { DESCENT_TRIALS } from './descent/trials.ts';
import { battery, joint } from './duels.ts';
import { GAMES, type Game, playGame } from './games.ts';
import { momentumHolds, torsionHolds } from './laws.ts';
import type { Result } from './result.ts';
import { combRipples, shoveRipples } from './ripple.ts';

const EXPERIMENTS = {
  momentumHolds,
  torsionHolds,
  joint,
  battery,
  combRipples,
  shoveRipples,
  ...DESCENT_TRIALS,
};

export type TrialName = keyof typeof GAMES | keyof typeof EXPERIMENTS;

/** One trial of one world, as plain data that can be sent to a worker. */
export interface Job {
  readonly trial: TrialName;
  readonly setup: Setup;
}

export function gameOf(trial: TrialName): Game | undefined {
  return trial in GAMES ? GAMES[trial as keyof typeof GAMES] : undefined;
}

export function perform({ trial, setup }: Job): Result {
  const game = gameOf(trial);
  return game ? playGame(game, setup) : EXPERIMENTS[trial as keyof typeof EXPERIMENTS](setup);
}
