import * as v from 'valibot';
import type { Action, Refusal } from '../../components/action.ts';
import { BadInput } from '../../components/bad-input.ts';
import type { World } from '../../components/world.ts';
import * as rules from '../../systems/moves/act.ts';
import {
  type Recording,
  recordingFrom,
  recordingOf as recordingOfTrusted,
  resume as resumeTrusted,
} from '../engine/files/recording.ts';
import { replay as replayTrusted } from '../engine/files/replay.ts';
import { checked } from '../engine/input/checked.ts';
import { hasField } from '../engine/input/json.ts';
import * as core from '../engine/run/run.ts';
import { type State, stateOf as stateOfTrusted } from '../engine/run/state.ts';
import { actionSchema, type Choice, TickSchema } from '../engine/setup/action.ts';
import { type SetupOptions, setupFrom } from '../engine/setup/setup.ts';
import type { QuirkPick } from '../modes/descent/progress.ts';
import { pickItems } from '../modes/descent/schema.ts';
import type { Prospect } from '../modes/descent/tunnels.ts';
import { type Bot, letPlay as letTrustedPlay } from './bots/bot.ts';
import { installBot } from './bots/bots.ts';
import { plainPick } from './bots/picks.ts';

// The engine does not validate its arguments. These wrappers do, for outside code, which may be untyped.

/** A recording, a state or a world is easily passed in place of a run. */
function live(run: core.Run, source: string): core.Run {
  if (hasField(run, 'world') && hasField(run, 'log')) return run;
  throw new BadInput(`${source}: needs a run, as beginRun, resume or replay gives one`);
}

export function stateOf(run: core.Run): State {
  return stateOfTrusted(live(run, 'stateOf'));
}

export function recordingOf(run: core.Run): Recording {
  return recordingOfTrusted(live(run, 'recordingOf'));
}

/** Starts a run from as little as `{ seed }`. */
export function beginRun(options: SetupOptions): core.Run {
  return core.beginRun(setupFrom(options));
}

/** Picks a recorded run up where it stopped. `source` names it in an error. */
export function resume(recording: Recording, source = 'run'): core.Run {
  return resumeTrusted(recordingFrom(recording, source), source);
}

/** Plays a recorded run again from its start, and throws a `Desync` if it comes out differently. */
export function replay(recording: Recording): core.Run {
  return replayTrusted(recordingFrom(recording));
}

/** Makes a move. Gives null if it applied, or else why the rules refuse it. A malformed one throws. */
export function play(run: core.Run, action: Choice): Refusal | null {
  return core.play(run, checked(core.moveSchemaOf(live(run, 'play')), action, 'play'));
}

/** Plays `ticks` ticks, or until the game ends. */
export function advance(run: core.Run, ticks = 1): void {
  core.advance(live(run, 'advance'), checked(TickSchema, ticks, 'advance'));
}

/** Makes a move on a world that has no run, such as a copy. */
export function act(world: World, action: Action): Refusal | null {
  return rules.act(world, checked(actionSchema(world), action, 'act'));
}

/** Lets a bot play until `lastTick`, or until the game ends. A malformed move throws. */
export function letPlay(bot: Bot, run: core.Run, lastTick: number): void {
  if (typeof bot?.move !== 'function') throw new BadInput('letPlay: needs a bot, { aim, move }');
  letTrustedPlay(guardedBot(bot, 'letPlay'), live(run, 'letPlay'), checked(v.number(), lastTick, 'letPlay'));
}

/** Installs what a user's module exports: a bot, or a function that makes one. */
export function installUsersBot(name: string, exported: unknown): void {
  installBot(name, () => {
    const bot: Partial<Bot> | undefined = typeof exported === 'function' ? exported() : exported;
    if (typeof bot?.move === 'function') return guardedBot(bot as Bot, name);
    throw new BadInput(`${name}: must export by default a bot, { aim, move }, or a function that makes one`);
  });
}

/** The same bot, with each of its moves validated. `source` names the bot in an error. */
function guardedBot(bot: Bot, source: string): Bot {
  return {
    get aim(): string {
      return bot.aim;
    },
    move: (world, playMove) =>
      bot.move(world, (action) => playMove(checked(actionSchema(world), action, source))),
    pick: (next) => (bot.pick ? checked(pickSchema(next), bot.pick(next), source) : plainPick(next)),
  };
}

function pickSchema({ world, ways }: Prospect): v.GenericSchema<unknown, QuirkPick> {
  const pick: v.GenericSchema = v.strictTuple([v.literal('pick'), ...pickItems(world.shape, ways.length)]);
  return pick as v.GenericSchema<unknown, QuirkPick>;
}
