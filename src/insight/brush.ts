import type { Turn } from '../../components/action.ts';
import {
  ALIGNMENTS,
  BANDS,
  bandOf,
  beside,
  COLUMNS,
  outerBand,
  wrap,
} from '../../components/fixed-geometry.ts';
import { mismatch } from '../../components/links.ts';
import { Phase } from '../../components/stores.ts';
import { inward, outward } from '../../components/topology.ts';
import type { World } from '../../components/world.ts';

// The sums in Z₈ that a player should never have to do.

/** The alignment for `cell` that conducts with its band, or else across a border, or else with the nearest weave. */
export function soundAlignment(world: World, cell: number): number {
  return rowAlignment(world, cell) ?? borderAlignment(world, cell) ?? distantAlignment(world, cell);
}

/** The way to comb `cell` toward `brush`; with none, toward its row, or if it is true to that, across a border. */
export function soundTurn(world: World, cell: number, brush: number | null): Turn {
  const now = world.Cell.alignment[cell];
  const wishes = [brush, soundAlignment(world, cell), borderAlignment(world, cell)];
  const wanted = wishes.find((wish) => wish !== null && wish !== now) ?? now;
  return mismatch(now + 1, wanted) <= mismatch(now - 1, wanted) ? 1 : -1;
}

/** Of the longer row of like weave to either side. */
function rowAlignment(world: World, cell: number): number | null {
  const [before, after] = [rowFrom(world, cell, -1), rowFrom(world, cell, 1)];
  return before + after === 0 ? null : world.Cell.alignment[beside(cell, after > before ? 1 : -1)];
}

function borderAlignment(world: World, cell: number): number | null {
  const { phase, alignment } = world.Cell;
  const { offset } = world.Band;
  const [above, below] = [outward(world, cell), inward(world, cell)];
  if (phase[above] === Phase.Weave) return wrap(alignment[above] + offset[bandOf(above)], ALIGNMENTS);
  return phase[below] === Phase.Weave ? wrap(alignment[below] - offset[bandOf(cell)], ALIGNMENTS) : null;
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
