import type { World } from '../../../components/world.ts';
import { lightLeft } from '../../../systems/light.ts';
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

/** Whether the light has just begun to fail, has just enough left to close a chain and hold it, or has just gone. */
export function isDusk(world: World): boolean {
  return [world.rules.duskTicks, 2 * world.rules.holdTicks, 0].includes(lightLeft(world));
}
