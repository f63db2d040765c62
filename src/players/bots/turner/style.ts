import type { Verb } from '../../../../systems/moves/move.ts';

/** What a bot takes things to be worth. A search varies these, to play one position out in different ways. */
export interface Style {
  /** Moves that it may not make. */
  readonly without: readonly Verb[];
  /** The thread a tick that it expects to earn. */
  readonly income: number;
  /** The ticks of turning that one thread is worth, when it chooses its voices. */
  readonly thrift: number;
  /** The ticks that it expects to spend on bringing a fall to one cell. */
  readonly aiming: number;
  /** The ticks that it expects to spend on keeping an eye shut. */
  readonly upkeep: number;
  /** The ticks that it keeps in hand when it leaves a storm awake. */
  readonly margin: number;
  /** Thread that it wants in hand, beyond what the helix costs. */
  readonly greed: number;
  /** Picks the guesses that it makes, and the order in which it searches. */
  readonly dice: number;
}

export const USUAL_STYLE: Style = {
  without: [],
  income: 1.3,
  thrift: 0.8,
  aiming: 32,
  upkeep: 8,
  margin: 2,
  greed: 0,
  dice: 0,
};

/** Eight ways to play the recipe, the usual one first. */
export const VARIANTS: readonly Partial<Style>[] = [
  {},
  { income: 0.9 },
  { income: 1.8 },
  { thrift: 0.4 },
  { thrift: 1.1 },
  { aiming: 16 },
  { aiming: 40 },
  { income: 0.9, thrift: 1.1, aiming: 16, margin: 5 },
];
