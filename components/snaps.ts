import { bandOf, beside, CELL_LIMIT, NOWHERE } from './geometry.ts';
import { inwardLink, Link, sideLink } from './links.ts';
import { slip } from './momentum.ts';
import { type Stretch, stretches } from './stretches.ts';
import { inward } from './topology.ts';
import { bands, type World } from './world.ts';

/** A run that is to take the alignment of another, under `wholeSnaps`. */
export interface Snap {
  readonly loser: Stretch;
  readonly winner: Stretch;
  /** Whether the two lie end to end in one band, and not across a border. */
  readonly sideways: boolean;
  /** The cells that own the links between them: side links if `sideways`, and otherwise inward ones. */
  readonly links: number[];
}

// A reused buffer: the rank of the run that each cell is in, or NOWHERE.
const rankAt = new Int16Array(CELL_LIMIT);

/**
 * Each run follows the strongest run that rests against it, if that is stronger than itself: the longer, or at a tie
 * the outer. Since a run has one leader and the order is strict, snaps always come to an end. Strongest loser first.
 */
export function snapsIn(world: World): Snap[] {
  // The sort is stable, so ties keep the order of the bands.
  const runs = bands(world)
    .flatMap((band) => stretches(world, band, 0))
    .sort((a, b) => strengthOf(world, b) - strengthOf(world, a));
  rankAt.fill(NOWHERE, 0, world.shape.cellEnd);
  runs.forEach(({ first, length }, rank) => {
    for (let step = 0; step < length; step++) rankAt[beside(world, first, step)] = rank;
  });

  const led: (Snap | undefined)[] = runs.map(() => undefined);
  function touch(from: number, to: number, sideways: boolean): void {
    if (rankAt[to] === NOWHERE || rankAt[to] === rankAt[from]) return;
    const [strong, weak] = [Math.min(rankAt[from], rankAt[to]), Math.max(rankAt[from], rankAt[to])];
    const known = led[weak];
    if (known?.winner === runs[strong]) known.links.push(from);
    else if (!known || strong < rankAt[known.winner.first])
      led[weak] = { loser: runs[weak], winner: runs[strong], sideways, links: [from] };
  }
  for (const { first, length } of runs) {
    touch(beside(world, first, length - 1), beside(world, first, length), true);
    if (isSliding(world, bandOf(world, first))) continue;
    for (let step = 0; step < length; step++) {
      const cell = beside(world, first, step);
      touch(cell, inward(world, cell), false);
    }
  }
  return led.filter(
    (snap): snap is Snap =>
      snap !== undefined && (snap.sideways ? sideLink : inwardLink)(world, snap.links[0]) === Link.Moire,
  );
}

/** A run's length, as a snap counts it. */
export function strengthOf(world: World, { first, length }: Stretch): number {
  return length + world.Band.laws[bandOf(world, first)].snapLead;
}

function isSliding(world: World, band: number): boolean {
  return Math.abs(slip(world, band)) >= world.Band.borderLaws[band].moireSlip;
}

/** Ticks until a snap, if the two runs stay as they are. */
export function ticksToSnap(world: World, { sideways, links }: Snap): number {
  const glitch = sideways ? world.Cell.sideGlitch : world.Cell.inwardGlitch;
  const laws = (sideways ? world.Band.laws : world.Band.borderLaws)[bandOf(world, links[0])];
  return Math.max(1, laws.snapGlitch - Math.max(...links.map((cell) => glitch[cell])));
}
