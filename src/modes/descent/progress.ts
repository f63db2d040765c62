import type { Outcome } from '../../../components/stores.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { descentOf } from './editions.ts';
import { dealFrom, OFFERED } from './offers.ts';

// A Descent stores no state of its own. Everything is computed from its setup and the picks in its log.

/** Between two tunnels: falls into one of the next, by default the first, and lays one of the offers on a band of it. */
export type QuirkPick = readonly ['pick', band: number, offer: number, way?: number];

/** A fall into the next tunnel, with the quirk that was laid on one of that tunnel's bands. */
export interface Fall {
  readonly tick: number;
  readonly way: number;
  readonly band: number;
  readonly quirk: string;
}

export interface Progress {
  /** The tunnel on screen, from 1. */
  readonly tunnel: number;
  readonly of: number;
  readonly cleared: number;
}

export function fallsOf(setup: Setup, actions: readonly TimedAction[]): Fall[] {
  const falls: Fall[] = [];
  for (const move of actions) {
    if (move[1] !== 'pick') continue;
    const [tick, , band, offer, way = 0] = move;
    falls.push({ tick, way, band, quirk: offersAfter(setup, falls)[offer] });
  }
  return falls;
}

/** The quirks on offer at the next fall. None has been picked before. */
export function offersAfter({ seed, descent }: Setup, falls: readonly Fall[]): string[] {
  const fresh = descent?.offers.filter((name) => !falls.some(({ quirk }) => quirk === name));
  return dealFrom(`offers ${falls.length} of ${seed}`, fresh ?? [], OFFERED);
}

export function countPicks(actions: readonly TimedAction[]): number {
  return actions.filter(([, verb]) => verb === 'pick').length;
}

/** `outcome` is that of the tunnel on screen. A single world counts as one tunnel. */
export function progressOf(setup: Setup, actions: readonly TimedAction[], outcome: Outcome): Progress {
  const { descent } = setup;
  const falls = descent ? countPicks(actions) : 0;
  return {
    tunnel: falls + 1,
    of: descent ? descentOf(setup).shapes.length : 1,
    cleared: falls + Number(outcome === 'octave'),
  };
}
