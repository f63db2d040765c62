import type { Verb } from '../../../../systems/moves/move.ts';

/** What a bot takes things to be worth. They were fitted by playing `weaver` against itself on random seeds. */
const USUAL_WEIGHTS = {
  /** The thread a tick that it counts on, and the share of a spring that it hopes for before it is caught. */
  income: 0.75,
  hope: 0.27,
  /** How far ahead it counts what falls will pay, as a share of the time that earning should take. */
  foresight: 0.66,
  /** What rain on a voice that does not pay yet is worth, as a share. */
  storing: 0.2,
  /** The ticks that one thread is worth: when it lays out a helix, and even when it seems to have enough. */
  thrift: 1,
  saving: 0.05,
  /** The share of the combing that snaps would do, for which it wants thread all the same. */
  haste: 0.1,
  /** What a tick counts for: of turning still to do, of waiting for a snap, and of waiting for a fall. */
  turning: 1.5,
  snapping: 0.7,
  waiting: 0.75,
  /** The ticks of turning that a column between two voices stands for, before the loop is worked out. */
  spacing: 0.7,
  /** The wait for a spring that is yet to show: at the least, and more with only one band to come from. */
  aiming: 32,
  shelter: 38,
  /** That wait, for a fuse against an eye; and the ticks of play after which it is twice as long. */
  fusing: 1.3,
  doubting: 110,
  /** The share of that wait which is work, and what a band that can send only torrent counts for. */
  groping: 0.55,
  torrent: 0.1,
  /** The work of aiming a spring that shows: at the least, for each tick of turning, and if something is in its way. */
  nudging: 10,
  swinging: 1.8,
  clearing: 19,
  /** What a tick counts for in which bands must keep still, for a fall to do its work. */
  dwelling: 0.27,
  /** The ticks lost to an eye that opens again, and to water that tears or boils a voice. */
  reopening: 20,
  spoiling: 9,
  /** The share of its reckoning for which it expects a shut eye to matter. */
  closing: 0.54,
  /** It weaves a dry voice if that leaves this much thread, or if the helix is this few ticks off. */
  float: 10,
  nearing: 36,
  /** It changes its layout only to save more ticks than this. */
  loyalty: 3.5,
  /** The more of this, the less it prefers a quick gain to a great one. */
  patience: 14,
};

type Weights = typeof USUAL_WEIGHTS;

export interface Style extends Readonly<Weights> {
  /** Moves that it may not make. */
  readonly without: readonly Verb[];
  /** Thread that it wants in hand, beyond what the helix costs. */
  readonly greed: number;
  /** Decides between the lines that a search reckons about as good. */
  readonly dice: number;
}

export const USUAL_STYLE: Style = { ...USUAL_WEIGHTS, without: [], greed: 0, dice: 0 };

function scaled(factors: Partial<Weights>): Partial<Weights> {
  return Object.fromEntries(
    Object.entries(factors).map(([name, factor]) => [name, USUAL_WEIGHTS[name as keyof Weights] * factor]),
  );
}

/** Eight ways to play the recipe, the usual one first. */
export const VARIANTS: readonly Partial<Style>[] = [
  {},
  { income: 0.7 },
  { income: 1.4 },
  { thrift: 0.5 },
  { thrift: 1.4 },
  { aiming: 0.5 },
  { aiming: 1.25 },
  { income: 0.7, thrift: 1.4, aiming: 0.5, patience: 0.3 },
].map(scaled);
