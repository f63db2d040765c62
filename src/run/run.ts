import type { Action, Refusal } from '../../components/action.ts';
import { digest } from '../../components/random.ts';
import type { World } from '../../components/world.ts';
import { act } from '../../systems/moves/act.ts';
import { tick } from '../../systems/tick.ts';
import { genesis } from '../setup/genesis.ts';
import type { Setup } from '../setup/setup.ts';
import { hashOf } from '../snapshot/snapshot.ts';
import { ACTION_LIMIT, TICK_LIMIT, type TimedAction, untimed } from './action.ts';
import { emptyTally, type Tally, tallyTick } from './census.ts';

/**
 * Taken just after a tick, before the player's moves that follow it: the world's hash, and a digest of the moves
 * since the last check. With both, a replay can tell an altered log from rules that have drifted.
 */
export type Check = readonly [tick: number, hash: string, moves: string];

export const CHECK_INTERVAL = 100;

/** A world, with the record of how it came to be as it is. */
export interface Run {
  readonly setup: Setup;
  readonly world: World;
  readonly log: TimedAction[];
  readonly checks: Check[];
  readonly tally: Tally;
  /** The board's own actions, by tick. They belong to the setup, so the log leaves them out. */
  readonly script: ReadonlyMap<number, readonly Action[]>;
  /** Ticks and moves begun and not finished. One that threw has left the world half changed, and unfit to save. */
  torn: number;
}

export function beginRun(setup: Setup): Run {
  const script = byTick(setup.board?.actions ?? []);
  const run: Run = {
    setup,
    world: genesis(setup),
    log: [],
    checks: [],
    tally: emptyTally(),
    script,
    torn: 0,
  };
  followScript(run);
  return run;
}

/** Makes the player's move, and logs it unless it is refused. */
export function play(run: Run, action: Action): Refusal | null {
  run.torn++;
  // Logged first, so that a move that throws is in the report.
  run.log.push([run.world.Tunnel.tick, ...action]);
  const refusal = act(run.world, action);
  if (refusal) run.log.pop();
  endAtLimits(run);
  run.torn--;
  return refusal;
}

/** Plays `ticks` ticks, or until the game ends. */
export function advance(run: Run, ticks = 1): void {
  const { world } = run;
  for (let done = 0; done < ticks && !isOver(run); done++) {
    run.torn++;
    tick(world);
    tallyTick(run.tally, world);
    followScript(run);
    endAtLimits(run);
    if (world.Tunnel.tick % CHECK_INTERVAL === 0) run.checks.push(checkOf(run));
    run.torn--;
  }
}

export function isOver(run: Run): boolean {
  return run.world.Tunnel.outcome !== 'playing';
}

export function byTick(actions: readonly TimedAction[]): Map<number, Action[]> {
  const grouped = new Map<number, Action[]>();
  for (const timed of actions) {
    const group = grouped.get(timed[0]) ?? [];
    group.push(untimed(timed));
    grouped.set(timed[0], group);
  }
  return grouped;
}

function followScript({ world, script }: Run): void {
  for (const action of script.get(world.Tunnel.tick) ?? []) act(world, action);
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
