import { bandOf, beside, cellAt, wrap } from './geometry.ts';
import { Link, sideLink } from './links.ts';
import { Phase } from './stores.ts';
import { reaches } from './threshold.ts';
import type { World } from './world.ts';

/** Consecutive weave in one band, conductive all along. Arcs and voices are stretches that are long enough. */
export interface Stretch {
  /** Its counterclockwise end. */
  readonly first: number;
  readonly length: number;
}

/** The maximal stretches of a band that have `minCharge`: in every cell, or on average where arcs are whole. */
export function stretches(world: World, band: number, minCharge: number): Stretch[] {
  if (minCharge === 0 || !world.Band.laws[band].wholeArcs) return chargedThroughout(world, band, minCharge);
  return chargedThroughout(world, band, 0).filter((run) => reaches(meanCharge(world, run), minCharge));
}

export function cellsOf(world: World, { first, length }: Stretch): number[] {
  // A loop, since `Array.from` took a twelfth of a tick.
  const cells: number[] = [];
  for (let step = 0; step < length; step++) cells.push(beside(world, first, step));
  return cells;
}

export function meanCharge(world: World, { first, length }: Stretch): number {
  let total = 0;
  for (let step = 0; step < length; step++) total += world.Cell.charge[beside(world, first, step)];
  return total / length;
}

/** The stretch that `cell` is part of, at any charge. */
export function stretchAt(world: World, cell: number): Stretch | undefined {
  const holds = ({ first, length }: Stretch): boolean => wrap(cell - first, world.shape.columns) < length;
  return chargedThroughout(world, bandOf(world, cell), 0).find(holds);
}

/** The stretches in which every cell has `minCharge`. One may wrap past the last column. */
function chargedThroughout(world: World, band: number, minCharge: number): Stretch[] {
  const { phase, frozen, charge } = world.Cell;
  const found: { first: number; length: number }[] = [];
  const start = cellAt(world, band, 0);
  let open = false;
  for (let cell = start; cell < start + world.shape.columns; cell++) {
    const counts: boolean = phase[cell] === Phase.Weave && !frozen[cell] && reaches(charge[cell], minCharge);
    if (counts && open) found[found.length - 1].length++;
    else if (counts) found.push({ first: cell, length: 1 });
    open = counts && sideLink(world, cell) === Link.Conductive;
  }
  if (open && found.length > 1 && found[0].first === start) {
    found[found.length - 1].length += found[0].length;
    found.shift();
  }
  return found;
}

/** The length of a band's longest stretch at `minCharge`. */
export function longestStretch(world: World, band: number, minCharge: number): number {
  return stretches(world, band, minCharge).reduce((best, { length }) => Math.max(best, length), 0);
}
