import type * as v from 'valibot';
import type { Action, Refusal } from '../../../components/action.ts';
import { digest } from '../../../components/random.ts';
import type { Outcome } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { tick } from '../../../systems/tick.ts';
import {
  ACTION_LIMIT,
  type Choice,
  choiceSchema,
  countModeMoves,
  isAction,
  TICK_LIMIT,
  type TimedAction,
} from '../setup/action.ts';
import { genesis } from '../setup/genesis.ts';
import { type History, type Mode, modeOf, type Played } from '../setup/mode.ts';
import type { Setup } from '../setup/setup.ts';
import { copyOf } from '../snapshot/copy.ts';
import { hashOf } from '../snapshot/snapshot.ts';
import { emptyTally, type Tally, tallyTick } from './census.ts';

/**
 * Taken just after a tick, before the player's moves that follow it: the world's hash, and a digest of the moves
 * since the last check. With both, a replay can tell an altered log from rules that have drifted.
 */
export type Check = readonly [tick: number, hash: string, moves: string];

export const CHECK_INTERVAL = 100;

/** One of a board's own actions that the rules would not take. */
export interface RefusedMove {
  readonly move: TimedAction;
  readonly why: Refusal;
}

/** A world, with the record of how it came to be as it is. */
export interface Run extends Played {
  readonly mode: Mode;
  /** Each of the mode's own moves replaces it, and its clock runs on from the last one's. */
  world: World;
  readonly log: TimedAction[];
  readonly checks: Check[];
  readonly tally: Tally;
  /** The board's own actions, by tick. They belong to the setup, so the log leaves them out. */
  readonly script: ReadonlyMap<number, readonly Action[]>;
  readonly refused: RefusedMove[];
  /** Ticks and moves in progress. It stays above 0 if one threw, which leaves the world half changed and unsafe to save. */
  unfinished: number;
  /** The player has asked for a hint. It is only a label, which recordings carry. */
  hinted?: boolean;
}

export function beginRun(setup: Setup): Run {
  const mode = modeOf(setup);
  const script = byTick(setup.board?.actions ?? []);
  const run: Run = {
    setup,
    mode,
    world: mode.course?.world({ setup, log: [] }) ?? genesis(setup),
    log: [],
    checks: [],
    tally: emptyTally(),
    script,
    refused: [],
    unfinished: 0,
  };
  followScript(run);
  mode.judge?.start(run);
  return run;
}

/** A run to play on with, that leaves this one as it is. */
export function forkRun(run: Run): Run {
  return {
    ...run,
    world: copyOf(run.world),
    log: [...run.log],
    checks: [...run.checks],
    refused: [...run.refused],
    tally: { ...run.tally },
  };
}

/** Makes the player's move, and logs it unless it is refused. */
export function play(run: Run, action: Choice): Refusal | null {
  if (!isAction(action) && !isBetweenWorlds(run)) return 'over';
  run.unfinished++;
  // Logged first, so that a move that throws is in the report.
  run.log.push([run.world.Tunnel.tick, ...action]);
  const oldNews = run.world.news.length;
  const refusal = isAction(action) ? act(run.world, action) : enterNextWorld(run);
  if (refusal) run.log.pop();
  else run.mode.judge?.afterMove(run, run.world.news.slice(oldNews));
  endAtLimits(run);
  run.unfinished--;
  return refusal;
}

function enterNextWorld(run: Run): null {
  run.world = run.mode.course?.world(run, run.world) ?? run.world;
  return null;
}

/** The schema of the moves that are well-formed at this point of the run. `play` does not validate. */
export function moveSchemaOf({ setup, mode, log }: Run): v.GenericSchema<unknown, Choice> {
  return choiceSchema({ ...setup, mode }, mode.course ? countModeMoves(log) : 0);
}

/** Plays `ticks` ticks, or until the current world is won or lost. */
export function advance(run: Run, ticks = 1): void {
  const { world } = run;
  for (let done = 0; done < ticks && world.Tunnel.outcome === 'playing'; done++) {
    run.unfinished++;
    tick(world);
    tallyTick(run.tally, world);
    followScript(run);
    endAtLimits(run);
    run.mode.judge?.afterTick(run);
    if (world.Tunnel.tick % CHECK_INTERVAL === 0) run.checks.push(checkOf(run));
    run.unfinished--;
  }
}

/** How a whole run stands, given how its latest world does. A win ends it only if no other world follows. */
export function outcomeAfter(history: History, outcome: Outcome): Outcome {
  return outcome === 'octave' && modeOf(history.setup).course?.goesOn(history) ? 'playing' : outcome;
}

export function outcomeOf(run: Played): Outcome {
  return outcomeAfter(run, run.world.Tunnel.outcome);
}

export function isOver(run: Played): boolean {
  return outcomeOf(run) !== 'playing';
}

/** Whether a world is won and another follows. The clock stands still until the mode's own move. */
export function isBetweenWorlds(run: Played): boolean {
  return run.world.Tunnel.outcome === 'octave' && !isOver(run);
}

/** The moves that are made on a board, by tick. */
export function byTick(actions: readonly TimedAction[]): Map<number, Action[]> {
  const grouped = new Map<number, Action[]>();
  for (const timed of actions) {
    const group = grouped.get(timed[0]) ?? [];
    const [, ...choice] = timed;
    if (isAction(choice)) group.push(choice);
    grouped.set(timed[0], group);
  }
  return grouped;
}

function followScript({ world, script, refused }: Run): void {
  const now = world.Tunnel.tick;
  for (const action of script.get(now) ?? []) {
    const why = act(world, action);
    if (why) refused.push({ move: [now, ...action], why });
  }
}

/** Ends a run at the limits of the file format, so that every run can be saved. */
function endAtLimits({ world, log }: Run): void {
  if (world.Tunnel.tick >= TICK_LIMIT || log.length >= ACTION_LIMIT) act(world, ['resign']);
}

function checkOf({ world, log }: Run): Check {
  const now = world.Tunnel.tick;
  const first = log.findLastIndex(([made]) => made < now - CHECK_INTERVAL) + 1;
  return [now, hashOf(world), fingerprint(JSON.stringify(log.slice(first)))];
}

/** Eight hex digits that change when the text does. */
export function fingerprint(text: string): string {
  return digest(text, 1).toString(16).padStart(8, '0');
}
