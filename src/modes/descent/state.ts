import { lightLeft } from '../../../systems/light.ts';
import { isBetweenWorlds } from '../../engine/run/run.ts';
import type { Played } from '../../engine/setup/mode.ts';
import { descentOf } from './editions.ts';
import { fallsOf, offersAfter, progressOf } from './progress.ts';

export interface DescentState {
  /** From 1. */
  readonly tunnel: number;
  readonly of: number;
  readonly ticks: number;
  readonly cleared: number;
  /** The tick at which this tunnel's light fails. */
  readonly nightfall: number;
  /** Ticks of light left. */
  readonly light: number;
  readonly picks: string[];
  /** What a pick may now take. It is empty except between two tunnels. */
  readonly offers: string[];
  /** The tunnels that it may lead to, each with the light that it gives. */
  readonly ways: { traits: string[]; light: number; par?: number }[];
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
    nightfall: world.Tunnel.tick + lightLeft(world),
    light: Math.max(0, lightLeft(world)),
    picks: falls.map(({ quirk }) => quirk),
    offers: isBetweenWorlds(run) ? offersAfter(setup, falls) : [],
    ways: (isBetweenWorlds(run) ? descentOf(setup).tunnelsAt(setup, tunnel) : []).map(
      ({ traits, light, par }) => ({
        traits: traits.map(({ name }) => name),
        light,
        ...(par && { par: par.ticks }),
      }),
    ),
  };
}
