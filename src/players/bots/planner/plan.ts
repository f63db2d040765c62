import { bandOf, beside, wrap } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { cells, type World } from '../../../../components/world.ts';
import type { Piece } from '../pieces.ts';
import { arcsTo, flightFrom, type Step } from './flight.ts';
import type { Roof } from './roof.ts';

/**
 * The helix as it would be built today: two flights of arcs that leave the roof, one each way, and all but meet.
 *
 *     #########               one flight, down from the roof
 *           ######### .       its tip, which stops short of the vortex
 *                     @ . #########       the last arc of the other flight, in the vortex's own band
 *                           #########     and so on, to the roof again
 */
export interface Plan {
  /** Where the vortex is, or is to be raised. */
  readonly site: number;
  /** The way from the site to the arc in its own band. */
  readonly way: number;
  /** Whether the tip is in the band outside the site, and not inside. */
  readonly tipOutside: boolean;
  readonly tipAlignment: number;
  readonly ownAlignment: number;
  /** Of the arc that the vortex's own arc hangs from, in the band on the other side from the tip. */
  readonly backAlignment: number;
  /** In the order to weave them: the flight that catches more rain first. */
  readonly arcs: readonly Piece[];
  readonly price: number;
}

/** The short game needs no voices, only enough weave to overlap. */
const SHORT_ARC = 4;
/** What it is worth to keep the last plan. */
const LOYALTY = 10;
/** The price of a lone cell that gets the rain of only one band. */
const THIN_SKY = 24;
/** The penalty for weave beside the lone cell, which would drain its charge. */
const DRAINS = 60;
/** What a vortex is worth. Like the rest, it is counted in cells. */
const VORTEX_WORTH = 10;
/** The penalty for a site that cannot work, such as a vortex that would run out during the hold. */
const HOPELESS = 100;
/** The penalty for each extra tick that weave in this band takes to become a vortex. */
const TICK_PRICE = 0.2;

/** The cheapest helix through `roof`, with arcs `spare` cells longer than a voice. It uses a vortex if one lies well. */
export function planHelix(world: World, roof: Roof, spare: number, old?: Plan): Plan | undefined {
  const lengthIn = (band: number): number =>
    Math.min(world.shape.columns, world.rules.voices ? world.Band.laws[band].voiceLength + spare : SHORT_ARC);
  const [down, up] = ([1, -1] as const).map((way) => flightFrom(world, roof, way, lengthIn));
  let best:
    | { site: number; way: number; tipOutside: boolean; own: Step; tip: Step; price: number }
    | undefined;
  for (const site of cells(world)) {
    const raising = raisingPrice(world, site);
    const byRain = fillsByRain(world, site);
    for (const tipOutside of [true, false]) {
      const across = tipOutside ? outward : inward;
      const contact = across(world, site);
      for (const way of [1, -1]) {
        const own = (tipOutside ? up : down)[arcFrom(world, site, way, 2, lengthIn)];
        const tip = (tipOutside ? down : up)[arcFrom(world, contact, -way, byRain ? 2 : 1, lengthIn)];
        if (!own || !tip) continue;
        let price = own.price + tip.price + raising - loyalty(world, old, site, tipOutside);
        if (best && price >= best.price) continue;
        if (
          tipOutside &&
          world.Cell.phase[site] !== Phase.Vortex &&
          covers(world, own.before, inward(world, site))
        )
          price += DRAINS;
        if (byRain && world.Cell.phase[site] !== Phase.Vortex) price += shadePrice(world, site, [own, tip]);
        if (!best || price < best.price) best = { site, way, tipOutside, own, tip, price };
      }
    }
  }
  if (!best) return undefined;
  const { own, tip, ...layout } = best;
  const arcs = (layout.tipOutside ? [own, tip] : [tip, own]).flatMap((step) => arcsTo(world, step));
  return {
    ...layout,
    tipAlignment: tip.alignment,
    ownAlignment: own.alignment,
    backAlignment: (own.before ?? own).alignment,
    arcs,
  };
}

/** Without this bonus, plans of similar cost would alternate, each undoing the other's combs. */
function loyalty(world: World, old: Plan | undefined, site: number, tipOutside: boolean): number {
  if (old?.tipOutside !== tipOutside || bandOf(world, old.site) !== bandOf(world, site)) return 0;
  return old.site === site ? 1.3 * LOYALTY : LOYALTY;
}

/** The first cell of the arc that begins `gap` columns from `cell` and runs on the same way. */
function arcFrom(
  world: World,
  cell: number,
  way: number,
  gap: number,
  lengthIn: (band: number) => number,
): number {
  return beside(world, cell, way > 0 ? gap : 1 - gap - lengthIn(bandOf(world, cell)));
}

function covers(world: World, step: Step | undefined, cell: number): boolean {
  return step !== undefined && wrap(cell - step.first, world.shape.columns) < step.length;
}

/** Where glare does not warm weave, as in Classic, only rain can fill a lone cell. */
function fillsByRain(world: World, cell: number): boolean {
  return lawsAt(world, cell).glareWarms === 0;
}

/** The price of waiting for rain on `site`, which falls with each band of haze that the weave and the flights leave open. */
function shadePrice(world: World, site: number, flights: readonly Step[]): number {
  const isPlanned = (step: Step | undefined, cell: number): boolean =>
    step !== undefined &&
    (bandOf(world, step.first) === bandOf(world, cell)
      ? covers(world, step, cell)
      : isPlanned(step.before, cell));
  const isOpen = (cell: number): boolean =>
    world.Cell.phase[cell] !== Phase.Weave &&
    !lawsAt(world, cell).rainClimbs &&
    !flights.some((step) => isPlanned(step, cell));
  let sky = 0;
  for (
    let above = outward(world, site);
    sky < bandOf(world, site) && isOpen(above);
    above = outward(world, above)
  )
    sky++;
  return sky === 0 ? HOPELESS : THIN_SKY / sky;
}

/** A vortex is raised from a lone cell in the Lens's glare. The gaze freezes the cell outside it, so that one may be woven. */
function raisingPrice(world: World, site: number): number {
  const { phase, charge } = world.Cell;
  const { fullCharge, vortexSpends, overchargeTicks } = lawsAt(world, site);
  const vortex = phase[site] === Phase.Vortex;
  if ((vortex ? charge[site] : fullCharge) < vortexSpends * (world.rules.holdTicks - world.Tunnel.held))
    return HOPELESS;
  if (vortex) return -VORTEX_WORTH * Math.min(1, 2 * charge[site] - 0.4);
  const drains = [beside(world, site, -1), beside(world, site, 1), inward(world, site)].filter(
    (near) => phase[near] === Phase.Weave,
  ).length;
  const filled = phase[site] === Phase.Weave ? charge[site] : 0;
  const wait = overchargeTicks - world.rules.overchargeTicks;
  return DRAINS * drains + TICK_PRICE * wait - (VORTEX_WORTH / 2) * filled;
}
