import type * as v from 'valibot';
import type { Action, Refusal } from '../../components/action.ts';
import { digest } from '../../components/random.ts';
import type { Outcome } from '../../components/stores.ts';
import type { World } from '../../components/world.ts';
import { act } from '../../systems/moves/act.ts';
import { tick } from '../../systems/tick.ts';
import { countPicks, fallsOf, outcomeAfter } from '../descent/progress.ts';
import { tunnelAfter } from '../descent/tunnels.ts';
import { afterMove, afterTick, firstStanding, type Standing } from '../goals/judge.ts';
import { quirkNamed } from '../quirks/installed.ts';
import { genesis } from '../setup/genesis.ts';
import type { Setup } from '../setup/setup.ts';
import { copyOf } from '../snapshot/copy.ts';
import { hashOf } from '../snapshot/snapshot.ts';
import { ACTION_LIMIT, type Choice, choiceSchema, TICK_LIMIT, type TimedAction } from './action.ts';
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
export interface Run {
  readonly setup: Setup;
  /** In a Descent each pick replaces it, and its clock runs on from the last one's. */
  world: World;
  readonly log: TimedAction[];
  readonly checks: Check[];
  readonly tally: Tally;
  /** The board's own actions, by tick. They belong to the setup, so the log leaves them out. */
  readonly script: ReadonlyMap<number, readonly Action[]>;
  readonly refused: RefusedMove[];
  /** Against its board's puzzle, if that has one. */
  standing: Standing | null;
  /** Ticks and moves begun and not finished. One that threw has left the world half changed, and unfit to save. */
  torn: number;
}

export function beginRun(setup: Setup): Run {
  // A Descent that lacks a quirk is refused now, and not half an hour in.
  for (const name of setup.descent ? [...setup.pool, ...setup.descent.offers] : [])
    quirkNamed(name, setup.homemade);
  const script = byTick(setup.board?.actions ?? []);
  const run: Run = {
    setup,
    world: setup.descent ? tunnelAfter(setup, []) : genesis(setup),
    log: [],
    checks: [],
    tally: emptyTally(),
    script,
    refused: [],
    standing: null,
    torn: 0,
  };
  followScript(run);
  run.standing = firstStanding(setup.board?.puzzle, run.world);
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
  if (action[0] === 'pick' && !awaitsPick(run)) return 'over';
  run.torn++;
  // Logged first, so that a move that throws is in the report.
  run.log.push([run.world.Tunnel.tick, ...action]);
  const oldNews = run.world.news.length;
  const refusal = action[0] === 'pick' ? fall(run) : act(run.world, action);
  if (refusal) run.log.pop();
  else run.standing &&= afterMove(run.standing, run.world, oldNews);
  endAtLimits(run);
  run.torn--;
  return refusal;
}

function fall(run: Run): null {
  run.world = tunnelAfter(run.setup, fallsOf(run.setup, run.log), run.world);
  return null;
}

/** What `play` can be trusted with, as the run now stands. */
export function moveSchemaOf({ setup, log }: Run): v.GenericSchema<unknown, Choice> {
  return choiceSchema(setup, setup.descent ? countPicks(log) : 0);
}

/** Plays `ticks` ticks, or until the tunnel is cleared or lost. */
export function advance(run: Run, ticks = 1): void {
  const { world } = run;
  for (let done = 0; done < ticks && world.Tunnel.outcome === 'playing'; done++) {
    run.torn++;
    tick(world);
    tallyTick(run.tally, world);
    followScript(run);
    endAtLimits(run);
    run.standing &&= afterTick(run.standing, world);
    if (world.Tunnel.tick % CHECK_INTERVAL === 0) run.checks.push(checkOf(run));
    run.torn--;
  }
}

export function outcomeOf({ setup, log, world }: Run): Outcome {
  return outcomeAfter(setup, log, world.Tunnel.outcome);
}

export function isOver(run: Run): boolean {
  return outcomeOf(run) !== 'playing';
}

/** Whether a Descent is between two tunnels. Its clock stands still until the pick. */
export function awaitsPick(run: Run): boolean {
  return run.world.Tunnel.outcome === 'octave' && !isOver(run);
}

/** The moves that are made on a board, by tick. */
export function byTick(actions: readonly TimedAction[]): Map<number, Action[]> {
  const grouped = new Map<number, Action[]>();
  for (const timed of actions) {
    const group = grouped.get(timed[0]) ?? [];
    const [, ...choice] = timed;
    if (choice[0] !== 'pick') group.push(choice);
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

/** A run ends where a file could hold no more of it, so every run can be saved. */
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
