import { HORIZON, type OmenKind } from './foresight.ts';

/** However quiet the world, a skip stops after this many ticks. */
export const LONGEST_SKIP = 5 * HORIZON;
/** A skip stops this many ticks short of harm, so that there is time to answer it. */
export const NOTICE_TICKS = 4;

/** Where a skip stops, and why. */
export interface Moment {
  readonly wait: number;
  readonly why:
    | OmenKind
    | 'breaks'
    | 'hold'
    | 'voice'
    | 'thread'
    | 'dissolving'
    | 'dusk'
    | 'over'
    | 'quiet'
    | 'rested'
    | 'spring'
    | 'blink'
    | 'waking';
  readonly cell?: number;
}
