import type { Laid } from '../../../components/band-quirks.ts';
import type { Shape } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import type { World } from '../../../components/world.ts';
import type { Era } from '../../engine/editions/calendar.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';

// `depth` counts the falls that lead to a tunnel, so the first is at 0.

/** One edition's Descent. A link holds only a seed, so once released none of this may change. */
export interface DescentEdition {
  /** By depth. */
  readonly shapes: readonly Shape[];
  /** How many tunnels a fall may lead to. */
  readonly ways: number;
  /** The quirks that picks are dealt from, unless the setup names others. */
  readonly offers: readonly string[];
  /** Whether its setup has a `light`. */
  readonly lit: boolean;
  readonly daily: Era;
  tunnelsAt(setup: Setup, depth: number): Tunnel[];
  /** Hands on to a tunnel, at its first tick, what the one before has left. */
  carry(from: World, to: World): void;
}

/** A tunnel as it is dealt, before any pick is laid on it. */
export interface Tunnel {
  readonly seed: string;
  /** The dials that it turns. */
  readonly dials: Partial<Ruleset>;
  readonly quirks: readonly Laid[];
  /** What sets it apart. */
  readonly traits: readonly Trait[];
  /** The ticks of light that it gives. */
  readonly light: number;
  readonly par?: Par;
}

export interface Trait {
  readonly name: string;
  readonly law: string;
  /** What to tell a player who leaves the tunnel, if they may have come to rely on it. */
  readonly ending?: string;
}

/** `seeker`'s win in a tunnel by itself, with no pick. */
export interface Par {
  readonly ticks: number;
  readonly log: readonly TimedAction[];
}
