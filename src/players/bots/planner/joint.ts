import { bandOf, beside, NOWHERE, outerBand, placeOf } from '../../../../components/geometry.ts';
import { slip } from '../../../../components/momentum.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { bands, lens, type World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import type { PlayMove } from '../bot.ts';
import { isWoven, mend, row } from '../pieces.ts';
import type { Plan } from './plan.ts';
import { trim } from './steering.ts';

// The vortex that joins the stair's two ends: raising it, parking it under the Lens, rehearsing the ending and holding
// it.

export function lensCell(world: World): number {
  return world.Lens.cell[lens(world)];
}

/** The vortex that the Lens holds, in which it neither spends itself nor spins its band. */
export function parkedVortex(world: World): number | undefined {
  const cell = lensCell(world);
  return cell !== NOWHERE && world.Cell.phase[cell] === Phase.Vortex ? cell : undefined;
}

/** Where the Lens must stand for its glare to fall on `cell`. */
export function focusOn(world: World, cell: number): number {
  return outward(world, outward(world, cell));
}

/** Weaves the lone cell, and keeps the glare on it. */
export function raise(world: World, playMove: PlayMove, { site, ownAlignment }: Plan): void {
  const focus = focusOn(world, site);
  const lone = world.Cell.phase[site] === Phase.Weave;
  const burns = lawsAt(world, site).glareWarms > 0;
  if (burns && lensCell(world) !== focus && (lone || world.Cell.frozen[site]))
    playMove(['lens', ...placeOf(world, focus)]);
  else if (!lone) playMove(['weave', ...placeOf(world, site), ownAlignment]);
}

/** Columns by which the cells facing each other across a border will have moved by the next tick. */
function nextShift(world: World, border: number): number {
  const { position } = world.Band;
  const apart = position[border] - position[(border + 1) % world.shape.bands];
  return Math.round(apart - slip(world, border)) - Math.round(apart);
}

/** The cell that will touch `site` on the next tick, in the band outside it or the band inside. */
function nextContact(world: World, site: number, outside: boolean): number {
  const band = bandOf(world, site);
  return outside
    ? beside(world, outward(world, site), -nextShift(world, outerBand(world, band)))
    : beside(world, inward(world, site), nextShift(world, band));
}

/** Cells within which a bridge must reach the stair. */
const LONGEST_BRIDGE = 12;

/**
 * Full shoves are too coarse to stop the vortex's band from slipping, which breaks the link from its own arc to the
 * stair. A link to the vortex never breaks, so this weaves the stair up to it on that side too.
 */
function bridge(world: World, playMove: PlayMove, { site, way, tipOutside, backAlignment }: Plan): void {
  const cells = row(world, nextContact(world, site, !tipOutside), LONGEST_BRIDGE, way);
  const isStair = (cell: number): boolean =>
    row(world, cell, 3, way).every((each) => isWoven(world, each, backAlignment));
  mend(world, playMove, {
    cells: cells.slice(0, Math.max(0, cells.findIndex(isStair))),
    alignment: backAlignment,
  });
}

/** The share of the slip that strains a link at which it steers during the hold. */
const CARE = 0.9;

/** One tick's work of the ending: frees the vortex, steers, and keeps weave against it on both sides of the break. */
export function hold(world: World, playMove: PlayMove, plan: Plan): void {
  const { site, way, tipOutside } = plan;
  if (lensCell(world) !== NOWHERE) playMove(['lens']);
  const limits = bands(world).map((band) => CARE * world.Band.borderLaws[band].strainSlip);
  if (!world.rules.fineShoves) bridge(world, playMove, plan);
  else if (trim(world, playMove, limits)) trim(world, playMove, limits);
  const contact = nextContact(world, site, tipOutside);
  for (const arc of plan.arcs) mend(world, playMove, arc);
  mend(world, playMove, { cells: row(world, contact, 3, -way), alignment: plan.tipAlignment });
  mend(world, playMove, { cells: [beside(world, site, way)], alignment: plan.ownAlignment });
}

/** Ticks that a rehearsal allows for the helix to close, before its hold begins. */
const GRACE_TICKS = 4;

/** The ticks in which holding from now would win, found by doing it on `spare`, a copy of the world. */
export function rehearse(spare: World, plan: Plan): number | undefined {
  const { Tunnel } = spare;
  const playMove: PlayMove = (action) => act(spare, action) === null;
  let ticks = 0;
  for (; Tunnel.outcome === 'playing' && ticks - Tunnel.held < GRACE_TICKS; ticks++) {
    hold(spare, playMove, plan);
    tick(spare);
  }
  return Tunnel.outcome === 'octave' ? ticks : undefined;
}
