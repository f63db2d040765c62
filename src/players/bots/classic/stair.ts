import { bandOf, beside, cellAt, innerBand } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { cells, type World } from '../../../../components/world.ts';
import { type Piece, priceOf, row } from '../handwork.ts';
import type { Design } from './design.ts';

/**
 * The helix as it would be built today: an arc in each band that has no ring, round a gap for the storm.
 *
 *     #########               each arc overlaps the last, up to a ring
 *           ######### .       the head, which ends short of the storm's sky
 *                     @ #########       the joint's own voice, on the other side
 *           ######### .       the foot, and so on down to a ring
 */
export interface Stair {
  /** Where the storm is, or is to be grown. */
  readonly cradle: number;
  /** The way from the cradle to the joint's own voice. */
  readonly way: number;
  /** From the rings toward the joint, so that each can draw charge as soon as it is woven. */
  readonly arcs: readonly Piece[];
  /** Cells of weave in the way, which no action can remove. */
  readonly snags: number;
  readonly price: number;
}

/** Columns from the cradle to the nearest arc, so that the lone cell stays alone when a band wobbles. */
export const CLEARANCE = 2;
/** Columns that two arcs share. */
const OVERLAP = 3;
const SNAG_PRICE = 30;
/** What a full charge in the cradle is worth, in thread. */
const CHARGE_WORTH = 20;

/** The price of the arc that runs clockwise from each cell. */
type Prices = Float64Array;

/** The cheapest stair of `length`-cell arcs, round `storm` if there is one. */
export function planStair(world: World, design: Design, length: number, storm?: number): Stair {
  const prices = arcPrices(world, design, length);
  const cradles =
    storm === undefined ? row(world, cellAt(world, design.joint, 0), world.shape.columns) : [storm];
  const options = cradles.flatMap((cradle) =>
    [1, -1].map((way) => {
      const firsts = layArcs(world, design, prices, length, cradle, way);
      const snags = breakSnags(world, cradle, way, length) + (storm ? 0 : cradleSnags(world, design, cradle));
      const grown = world.Cell.phase[cradle] === Phase.Weave ? world.Cell.charge[cradle] : 0;
      const thread = firsts.reduce((sum, first) => sum + prices[first], 0);
      return { cradle, way, firsts, snags, price: thread + snags * SNAG_PRICE - grown * CHARGE_WORTH };
    }),
  );
  const { firsts, ...best } = options.reduce((a, b) => (b.price < a.price ? b : a));
  const arcs = firsts.map((first) => ({
    cells: row(world, first, length),
    alignment: design.alignments[bandOf(world, first)],
  }));
  return { ...best, arcs };
}

function arcPrices(world: World, { alignments }: Design, length: number): Prices {
  const prices = new Float64Array(world.shape.cellEnd);
  for (const cell of cells(world)) {
    const price = priceOf(world, cell, alignments[bandOf(world, cell)]);
    for (let step = 0; step < length; step++) prices[beside(world, cell, -step)] += price;
  }
  return prices;
}

/** The first cell of each arc. */
function layArcs(
  world: World,
  design: Design,
  prices: Prices,
  length: number,
  cradle: number,
  way: number,
): number[] {
  const from = (cell: number, side: number): number =>
    beside(world, cell, side > 0 ? CLEARANCE : 1 - CLEARANCE - length);

  /** Arcs from `first` on to the next ring, each as cheap as it can be while it overlaps the last. */
  function flight(first: number, next: typeof inward, turn: number): number[] {
    const firsts: number[] = [];
    // How far the flight has wound from its start. It never winds back over the cradle.
    let wound = 0;
    for (let at = first; !design.rings.includes(bandOf(world, at)); ) {
      firsts.unshift(at);
      const level = next(world, at);
      let best = length - OVERLAP;
      for (let step = best - 1; step >= Math.max(OVERLAP - length, -wound); step--) {
        if (prices[beside(world, level, step * turn)] < prices[beside(world, level, best * turn)])
          best = step;
      }
      wound += best;
      at = beside(world, level, best * turn);
    }
    return firsts;
  }

  const firsts = [
    ...flight(from(inward(world, cradle), -way), inward, way),
    ...flight(from(outward(world, cradle), -way), outward, -way),
  ];
  // Bands between two rings hang on neither the head nor the foot.
  for (const ring of design.rings) {
    const band = innerBand(world, ring);
    if (band === design.joint || firsts.some((first) => bandOf(world, first) === band)) continue;
    const start = row(world, cellAt(world, band, 0), world.shape.columns).reduce((a, b) =>
      prices[b] < prices[a] ? b : a,
    );
    firsts.unshift(...flight(start, inward, way));
  }
  return world.rules.voices ? [...firsts, from(cradle, way)] : firsts;
}

function isCloth(world: World, cell: number): number {
  return Number(world.Cell.phase[cell] === Phase.Weave);
}

/** Weave across the break from the head or the joint's voice would grind them to moiré. */
function breakSnags(world: World, cradle: number, way: number, length: number): number {
  let snags = 0;
  for (let step = CLEARANCE; step < CLEARANCE + length; step++) {
    snags += isCloth(world, beside(world, cradle, -way * step));
    if (world.rules.voices) snags += isCloth(world, outward(world, beside(world, cradle, way * step)));
  }
  return snags;
}

/** Weave that would drain the lone cell, or keep off all its rain. Shade further up only slows it. */
function cradleSnags(world: World, design: Design, cradle: number): number {
  let snags = isCloth(world, beside(world, cradle, -1)) + isCloth(world, beside(world, cradle, 1));
  snags += isCloth(world, inward(world, cradle));
  let weight = 1;
  for (
    let sky = outward(world, cradle);
    !design.rings.includes(bandOf(world, sky));
    sky = outward(world, sky)
  ) {
    if (isCloth(world, sky)) return snags + weight;
    weight /= 4;
  }
  return snags;
}
