import { bandOf, beside, NOWHERE, outerBand, placeOf } from '../../../../components/geometry.ts';
import { slip } from '../../../../components/momentum.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { bands, lens, type World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import { copyInto } from '../../../engine/snapshot/copy.ts';
import type { PlayMove } from '../bot.ts';
import { mend, row } from '../handwork.ts';
import { trim } from './helm.ts';
import type { Plan } from './plan.ts';

// The life of the joint: raised, parked, rehearsed and held.

export function lensCell(world: World): number {
  return world.Lens.cell[lens(world)];
}

/** The storm that the Lens holds, in which it neither spends itself nor spins its band. */
export function parkedStorm(world: World): number | undefined {
  const cell = lensCell(world);
  return cell !== NOWHERE && world.Cell.phase[cell] === Phase.Vortex ? cell : undefined;
}

/** Where the Lens must stand for its glare to fall on `cell`. */
export function focusOn(world: World, cell: number): number {
  return outward(world, outward(world, cell));
}

/** Weaves the lone cell, and keeps the glare on it. */
export function raise(world: World, hands: PlayMove, { cradle, ownAlignment }: Plan): void {
  const focus = focusOn(world, cradle);
  const lone = world.Cell.phase[cradle] === Phase.Weave;
  const burns = lawsAt(world, cradle).glareWarms > 0;
  if (burns && lensCell(world) !== focus && (lone || world.Cell.frozen[cradle]))
    hands(['lens', ...placeOf(world, focus)]);
  else if (!lone) hands(['weave', ...placeOf(world, cradle), ownAlignment]);
}

/** Columns by which the cells facing each other across a border will have moved by the next tick. */
function nextShift(world: World, border: number): number {
  const { position } = world.Band;
  const apart = position[border] - position[(border + 1) % world.shape.bands];
  return Math.round(apart - slip(world, border)) - Math.round(apart);
}

/** One tick's work of the ending: frees the storm, steers, and keeps cloth against it on both sides of the break. */
export function hold(world: World, hands: PlayMove, plan: Plan, care: number): void {
  const { cradle, way, tipOutside } = plan;
  if (lensCell(world) !== NOWHERE) hands(['lens']);
  const limits = bands(world).map((band) => care * world.Band.borderLaws[band].strainSlip);
  if (trim(world, hands, limits)) trim(world, hands, limits);
  const band = bandOf(world, cradle);
  const contact = tipOutside
    ? beside(world, outward(world, cradle), -nextShift(world, outerBand(world, band)))
    : beside(world, inward(world, cradle), nextShift(world, band));
  for (const arc of plan.arcs) mend(world, hands, arc);
  mend(world, hands, { cells: row(world, contact, 3, -way), alignment: plan.tipAlignment });
  mend(world, hands, { cells: [beside(world, cradle, way)], alignment: plan.ownAlignment });
}

/** Ticks that a rehearsal allows for the helix to close, before its hold begins. */
const GRACE_TICKS = 4;

/** The ticks in which holding from now would win, found by doing it on `spare`. */
export function rehearse(world: World, spare: World, plan: Plan, care: number): number | undefined {
  const { Tunnel } = copyInto(spare, world);
  const hands: PlayMove = (action) => act(spare, action) === null;
  let ticks = 0;
  for (; Tunnel.outcome === 'playing' && ticks - Tunnel.held < GRACE_TICKS; ticks++) {
    hold(spare, hands, plan, care);
    tick(spare);
  }
  return Tunnel.outcome === 'octave' ? ticks : undefined;
}
