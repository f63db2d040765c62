import type { Action, Refusal } from '../components/action.ts';
import { checked } from './input/checked.ts';
import { actionSchema, TickSchema } from './run/action.ts';
import * as core from './run/run.ts';
import { type SetupOptions, setupFrom } from './setup/setup.ts';

// The core trusts its callers. These are its doors for code from outside, which may be untyped.

/** Starts a run from as little as `{ seed }`. */
export function beginRun(options: SetupOptions): core.Run {
  return core.beginRun(setupFrom(options));
}

/** Makes a move. Gives null if it applied, or else why the rules refuse it. A malformed one throws. */
export function play(run: core.Run, action: Action): Refusal | null {
  return core.play(run, checked(actionSchema(run.world), action, 'play'));
}

/** Plays `ticks` ticks, or until the game ends. */
export function advance(run: core.Run, ticks = 1): void {
  core.advance(run, checked(TickSchema, ticks, 'advance'));
}
