import { isBetweenWorlds } from '../../engine/run/run.ts';
import type { Played } from '../../engine/setup/mode.ts';
import { fallsOf, offersAfter, progressOf } from './progress.ts';

export interface DescentState {
  /** From 1. */
  readonly tunnel: number;
  readonly of: number;
  readonly ticks: number;
  readonly cleared: number;
  /** The tick at which this tunnel's light fails. */
  readonly nightfall: number;
  readonly picks: string[];
  /** What a pick may now take. It is empty except between two tunnels. */
  readonly offers: string[];
}

export function descentStateOf(run: Played): DescentState {
  const { setup, log, world } = run;
  const { tunnel, of, cleared } = progressOf(setup, log, world.Tunnel.outcome);
  const falls = fallsOf(setup, log);
  return {
    tunnel,
    of,
    ticks: world.Tunnel.tick,
    cleared,
    nightfall: world.rules.nightfall,
    picks: falls.map(({ quirk }) => quirk),
    offers: isBetweenWorlds(run) ? offersAfter(setup, falls) : [],
  };
}
