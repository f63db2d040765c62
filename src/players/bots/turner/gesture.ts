import type { Action } from '../../../../components/action.ts';

/** What a player would do in one drag or press. With no moves, it is to let the clock run. */
export interface Gesture {
  readonly moves: readonly Action[];
  /** A few words that follow "to". */
  readonly why: string;
}

export const WAITING: Gesture = { moves: [], why: 'let the clock run' };
export const LIFTING: Gesture = { moves: [['lens']], why: 'thaw what the Lens holds' };
/** How long a bot that waits leaves it before it looks again. */
export const WAIT_TICKS = 2;
