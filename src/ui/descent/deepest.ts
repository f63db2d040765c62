import * as v from 'valibot';
import { LATEST } from '../../engine/editions/editions.ts';
import { wholeBetween } from '../../engine/input/checked.ts';
import { TickSchema } from '../../engine/setup/action.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { keepProgress } from '../saves/progress.ts';

const TUNNELS = descentOf({ edition: LATEST }).stages.length;

const DepthSchema = v.object({
  cleared: v.optional(wholeBetween(0, TUNNELS), 0),
  /** The tick at which the last of them was cleared. */
  ticks: v.optional(TickSchema, 0),
});

export type Depth = v.InferOutput<typeof DepthSchema>;

function isDeeper(depth: Depth, than: Depth): boolean {
  return (depth.cleared - than.cleared || than.ticks - depth.ticks) > 0;
}

/** The best of the player's scored Descents. It is a record only: nothing carries from one run to the next. */
export const deepest = keepProgress('descent', DepthSchema, (kept, added) =>
  isDeeper(added, kept) ? added : kept,
);

export function spellDepth({ cleared, ticks }: Depth): string {
  return cleared < TUNNELS ? `${cleared} of ${TUNNELS}` : `${ticks} ticks`;
}
