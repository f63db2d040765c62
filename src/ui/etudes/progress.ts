import * as v from 'valibot';
import { ETUDES } from '../../modes/etudes/etudes.ts';
import type { Costs } from '../../modes/puzzle/goal.ts';
import { CostsSchema } from '../../modes/puzzle/schema.ts';
import { keepProgress, mergeRecords } from '../saves/progress.ts';

function leastOfEach(a: Costs, b: Costs): Costs {
  return {
    ticks: Math.min(a.ticks, b.ticks),
    thread: Math.min(a.thread, b.thread),
    shoves: Math.min(a.shoves, b.shoves),
  };
}

/** For each étude that has been won, the least of each cost in any win. */
export const bests = keepProgress('etudes', v.record(v.string(), CostsSchema), (kept, added) =>
  mergeRecords(kept, added, leastOfEach),
);

export function solvedCount(): number {
  return ETUDES.filter(({ id }) => id in bests.value).length;
}
