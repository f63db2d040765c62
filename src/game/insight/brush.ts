import { ALIGNMENTS, BANDS, bandOf, beside, COLUMNS, outerBand, wrap } from '../../../components/geometry.ts';
import { mismatch } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import type { Turn } from '../action.ts';

// The sums in Z₈ that a player should never have to do.

/** The alignment for `cell` that conducts with its neighbours, or else with the nearest weave. */
export function soundAlignment(world: World, cell: number): number {
  const { phase, alignment } = world.Cell;
  const votes = new Array<number>(ALIGNMENTS).fill(0);
  // A neighbour in the band outvotes both of those across the borders, and a longer row outvotes a shorter.
  for (const turn of [1, -1]) {
    const row = rowFrom(world, cell, turn);
    if (row > 0) votes[alignment[beside(cell, turn)]] += 2 + row;
  }
  const [above, below] = [outward(world, cell), inward(world, cell)];
  const { offset } = world.Band;
  if (phase[above] === Phase.Weave) votes[wrap(alignment[above] + offset[bandOf(above)], ALIGNMENTS)] += 1;
  if (phase[below] === Phase.Weave) votes[wrap(alignment[below] - offset[bandOf(cell)], ALIGNMENTS)] += 1;
  const most = Math.max(...votes);
  return most > 0 ? votes.indexOf(most) : distantAlignment(world, cell);
}

/** The way to comb `cell` that brings it nearer to `wanted`. */
export function turnToward(world: World, cell: number, wanted: number): Turn {
  const now = world.Cell.alignment[cell];
  return mismatch(now + 1, wanted) <= mismatch(now - 1, wanted) ? 1 : -1;
}

/** How many like cells of weave lie in a row from the neighbour on one side. */
function rowFrom(world: World, cell: number, turn: number): number {
  const { phase, alignment } = world.Cell;
  const first = alignment[beside(cell, turn)];
  for (let length = 0; length < COLUMNS - 1; length++) {
    const next = beside(cell, turn * (length + 1));
    if (phase[next] !== Phase.Weave || alignment[next] !== first) return length;
  }
  return COLUMNS - 1;
}

/** Carries the nearest weave's alignment here, through the offsets if it lies in an outer band. */
function distantAlignment(world: World, cell: number): number {
  const { phase, alignment } = world.Cell;
  let [from, carried] = [cell, 0];
  for (let climbed = 0; climbed < BANDS; climbed++) {
    for (let steps = 0; steps <= COLUMNS / 2; steps++) {
      const near = [beside(from, steps), beside(from, -steps)].find(
        (each) => each !== cell && phase[each] === Phase.Weave,
      );
      if (near !== undefined) return wrap(alignment[near] + carried, ALIGNMENTS);
    }
    carried += world.Band.offset[outerBand(bandOf(from))];
    from = outward(world, from);
  }
  return 0;
}
