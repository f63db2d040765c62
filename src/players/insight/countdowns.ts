import { effectOf, type Fall, type FallEffect, fallFrom } from '../../../components/fall.ts';
import { lawsAt } from '../../../components/phases.ts';
import { type Snap, snapsIn, ticksToSnap } from '../../../components/snaps.ts';
import { Phase } from '../../../components/stores.ts';
import { lids, springs, turns, vortices, type World } from '../../../components/world.ts';
import { tick } from '../../../systems/tick.ts';
import type { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import { HORIZON } from './foresight.ts';

// All that is counting down in a world, for the page to show.

export interface SpringCount {
  readonly cell: number;
  /** 0 once it runs. */
  readonly startsIn: number;
  readonly endsIn: number;
  /** As the bands stand in this world. */
  readonly fall: Fall;
  readonly effect: FallEffect;
}

/** The springs that run or are announced, earliest first. */
export function springsOf(world: World): SpringCount[] {
  const { Spring, Tunnel } = world;
  return springs(world).map((spring) => {
    const fall = fallFrom(world, Spring.cell[spring]);
    return {
      cell: Spring.cell[spring],
      startsIn: Math.max(0, Spring.from[spring] - Tunnel.tick),
      endsIn: Spring.until[spring] - Tunnel.tick,
      fall,
      effect: effectOf(world, fall),
    };
  });
}

export interface SnapCount extends Snap {
  /** If both stay as they are. */
  readonly ticksLeft: number;
}

export function snapsOf(world: World): SnapCount[] {
  if (!world.rules.wholeSnaps) return [];
  return snapsIn(world).map((snap) => ({ ...snap, ticksLeft: ticksToSnap(world, snap) }));
}

/** The snaps that those under way will set off in their turn, each with its ticks from now. It stops at a band that turns. */
export function cascadeOf(spare: ScratchWorld, world: World): SnapCount[] {
  const cascade: SnapCount[] = [];
  let pending = turns(world).length > 0 ? [] : snapsOf(world);
  const copy = pending.length > 0 ? spare.of(world) : world;
  // A run has one leader and the order is strict, so no cascade has more steps than there are runs.
  for (
    let wait = 1;
    pending.length > 0 && wait <= world.shape.cells && copy.Tunnel.outcome === 'playing';
    wait++
  ) {
    tick(copy);
    const now = snapsOf(copy);
    const isNew = ({ loser, ticksLeft }: SnapCount): boolean =>
      !pending.some((snap) => snap.loser.first === loser.first && snap.ticksLeft === ticksLeft + 1);
    if (copy.news.some(({ kind }) => kind === 'snap'))
      cascade.push(...now.filter(isNew).map((snap) => ({ ...snap, ticksLeft: wait + snap.ticksLeft })));
    pending = now;
  }
  return cascade;
}

export interface LidCount {
  readonly cell: number;
  /** Until the eye opens again, if no drop comes to its run. */
  readonly ticksLeft: number;
}

export function lidsOf(world: World): LidCount[] {
  return lids(world).map((lid) => ({ cell: world.Lid.cell[lid], ticksLeft: world.Lid.left[lid] }));
}

const STRIKE_KINDS = ['unravelled', 'blink', 'storm'] as const;

/** What water is about to do to a cell: tear it, shut its eye, make a storm of it, or wake its storm. */
export interface StrikeCount {
  readonly kind: (typeof STRIKE_KINDS)[number] | 'wake';
  readonly cell: number;
  readonly ticksLeft: number;
}

/** What is on its way, with no further move. */
export interface Coming {
  /** The first that each cell will take, before any spring that is yet to show can run. */
  readonly strikes: readonly StrikeCount[];
  /** The thread that the next `HORIZON` ticks will earn. */
  readonly income: number;
}

export function comingTo(spare: ScratchWorld, world: World): Coming {
  const sleepers = vorticesOf(world).filter(({ asleep }) => asleep);
  const copy = spare.of(world);
  const strikes: StrikeCount[] = [];
  const { springNotice } = world.rules;
  let income = 0;
  for (let wait = 1; wait <= Math.max(springNotice, HORIZON) && copy.Tunnel.outcome === 'playing'; wait++) {
    const note = (kind: StrikeCount['kind'], cell: number): void => {
      if (!strikes.some((strike) => strike.cell === cell)) strikes.push({ kind, cell, ticksLeft: wait });
    };
    tick(copy);
    if (wait <= HORIZON) income = copy.Tunnel.earned - world.Tunnel.earned;
    if (wait > springNotice) continue;
    for (const { cell } of sleepers) if (!copy.Cell.frozen[cell]) note('wake', cell);
    for (const kind of STRIKE_KINDS)
      for (const news of copy.news) if (news.kind === kind) note(kind, news.cell);
  }
  return { strikes, income };
}

export interface VortexCount {
  readonly cell: number;
  readonly asleep: boolean;
  /** The ticks awake that it has in it, which is the time left to close the loop. Torrent takes some away. */
  readonly ticksLeft: number;
}

export function vorticesOf(world: World): VortexCount[] {
  return vortices(world)
    .map((vortex) => world.Vortex.cell[vortex])
    .map((cell) => ({ cell, asleep: world.Cell.frozen[cell] === 1, ticksLeft: lifeOf(world, cell) }));
}

/** The ticks awake that the vortex on `cell` has in it, or 0 if there is none. */
export function lifeOf(world: World, cell: number): number {
  if (world.Cell.phase[cell] !== Phase.Vortex) return 0;
  return Math.ceil(world.Cell.charge[cell] / lawsAt(world, cell).vortexSpends - 1e-6);
}
