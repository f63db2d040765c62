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
  /** The ticks that it keeps in hand when it leaves a storm awake. */
  readonly margin: number;
}

export const USUAL_STYLE: Style = { without: [], income: 1.3, thrift: 0.7, aiming: 26, margin: 2 };
