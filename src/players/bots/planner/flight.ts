import { ALIGNMENTS, bandOf, cellAt, columnOf, wrap } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import type { World } from '../../../../components/world.ts';
import { isWoven, type Piece, priceOf, row } from '../pieces.ts';

/** One arc of a flight, which is a run of overlapping arcs from the roof, and the cheapest way to reach it. */
export interface Step {
  readonly first: number;
  readonly length: number;
  readonly alignment: number;
  /** The cost of this step and those before it, in cells to weave. Penalties and bonuses use the same unit. */
  readonly price: number;
  readonly before?: Step;
}

/** Every arc that could be built out from the roof in one direction, by its first cell. */
export type Flight = readonly (Step | undefined)[];

/** The penalty for overlapping the previous arc by only this many columns, since bands drift. */
const THIN_OVERLAP = [Infinity, 4.5, 1.5, 0.35];
/** The penalty for a cell that cannot be woven yet. */
const BLOCKED = 2;

/** The cheapest flights of overlapping arcs from `roof`, inward (+1) or outward (−1). */
export function flightFrom(
  world: World,
  roof: Step,
  way: 1 | -1,
  lengthIn: (band: number) => number,
): Flight {
  const { bands, columns, cellEnd } = world.shape;
  const next = way > 0 ? inward : outward;
  const flight = new Array<Step | undefined>(cellEnd);
  let last: Step[] = [roof];
  for (let climbed = 1; climbed < bands; climbed++) {
    const from = bandOf(world, last[0].first);
    const band = wrap(from + way, bands);
    const alignment = wrap(last[0].alignment + way * world.Band.offset[way > 0 ? from : band], ALIGNMENTS);
    const length = lengthIn(band);
    const prices = arcPrices(world, band, alignment, length);
    const cheapest = new Float64Array(columns).fill(Infinity);
    const befores = new Array<Step>(columns);
    for (const before of last) {
      const level = columnOf(world, next(world, before.first));
      for (let step = 1 - length; step < before.length; step++) {
        const shared = Math.min(step + length, before.length) - Math.max(step, 0);
        const price = before.price + (shared < length ? (THIN_OVERLAP[shared] ?? 0) : 0);
        const column = wrap(level + step, columns);
        if (price >= cheapest[column]) continue;
        cheapest[column] = price;
        befores[column] = before;
      }
    }
    last = [];
    befores.forEach((before, column) => {
      const first = cellAt(world, band, column);
      const step = { first, length, alignment, price: cheapest[column] + prices[column], before };
      flight[first] = step;
      last.push(step);
    });
  }
  return flight;
}

/** The price of the arc that runs clockwise from each column. */
function arcPrices(world: World, band: number, alignment: number, length: number): Float64Array {
  const { phase, frozen } = world.Cell;
  const { columns } = world.shape;
  const prices = new Float64Array(columns);
  for (let column = 0; column < columns; column++) {
    const cell = cellAt(world, band, column);
    const blocked = phase[cell] === Phase.Vortex || (frozen[cell] && !isWoven(world, cell, alignment));
    const price = inCells(world, priceOf(world, cell, alignment)) + (blocked ? BLOCKED : 0);
    for (let step = 0; step < length; step++) prices[wrap(column - step, columns)] += price;
  }
  return prices;
}

export function inCells({ rules }: World, thread: number): number {
  return thread / Math.max(1, rules.weaveCost);
}

/** The arcs up to `step`, from the roof on. */
export function arcsTo(world: World, { before, first, length, alignment }: Step): Piece[] {
  return before ? [...arcsTo(world, before), { cells: row(world, first, length), alignment }] : [];
}
