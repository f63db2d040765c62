import type { World } from '../../components/world.ts';
import { act, type Refusal } from './act.ts';
import { type Action, type TimedAction, untimed } from './action.ts';
import { emptyTally, type Tally, tallyTick } from './census.ts';
import { genesis } from './genesis.ts';
import type { Setup } from './setup.ts';
import { hashOf } from './snapshot.ts';
import { tick } from './tick.ts';

/** The hash just after a tick, before the player's moves that follow it. */
export type Check = readonly [tick: number, hash: string];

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
}

export function beginRun(setup: Setup): Run {
  const script = byTick(setup.board?.actions ?? []);
  const run: Run = { setup, world: genesis(setup), log: [], checks: [], tally: emptyTally(), script };
  followScript(run);
  return run;
}

/** Makes the player's move, and logs it unless it is refused. */
export function play(run: Run, action: Action): Refusal | null {
  const refusal = act(run.world, action);
  if (!refusal) run.log.push([run.world.Tunnel.tick, ...action]);
  return refusal;
}

/** Plays `ticks` ticks, or until the game ends. */
export function advance(run: Run, ticks = 1): void {
  const { world } = run;
  for (let done = 0; done < ticks && !isOver(run); done++) {
    tick(world);
    tallyTick(run.tally, world);
    followScript(run);
    if (world.Tunnel.tick % CHECK_INTERVAL === 0) run.checks.push([world.Tunnel.tick, hashOf(world)]);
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
