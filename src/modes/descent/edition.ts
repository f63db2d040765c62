import type { Shape } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';

/** One edition's Descent. A link holds only a seed, so once released only its calendar may grow. */
export interface DescentEdition {
  /** One for each tunnel, in order. */
  readonly stages: readonly Stage[];
  readonly hardships: readonly Hardship[];
  /** The quirks that picks are dealt from, unless the setup names others. */
  readonly offers: readonly string[];
  /** Its daily Descents, oldest era first. */
  readonly calendar: readonly Era[];
}

/** What every Descent has at one depth. The seed decides the rest. */
export interface Stage {
  readonly shape: Shape;
  /** Ticks from the fall into it until its light fails. */
  readonly lightTicks: number;
  /** Bands that have a quirk of their own. */
  readonly quirks: number;
  readonly hardships: number;
  /** Cells that each voice needs beyond the usual. */
  readonly longerVoices: number;
  /** Thread that weaving costs beyond the usual. Picks stack, and without this they would soon buy anything. */
  readonly dearerWeave: number;
  /** How long a vortex lasts, as a share of the usual. */
  readonly vortexLife: number;
}

/** What makes a deep tunnel harder in kind: a few dials turned for the whole of it. */
export interface Hardship {
  readonly name: string;
  readonly law: string;
  turn(usual: Ruleset): Partial<Ruleset>;
}

/** The daily Descents from one date on. The days cycle through `wins` until a later era of any edition starts. */
export interface Era {
  readonly from: string;
  /** Seeds that `weaver` has finished, each with the ticks that it took. */
  readonly wins: Readonly<Record<string, number>>;
}
