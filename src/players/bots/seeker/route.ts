import type { Turn } from '../../../../components/action.ts';
import { cone } from '../../../../components/gaze.ts';
import {
  ALIGNMENTS,
  bandOf,
  cellAt,
  columnOf,
  columnsFrom,
  NOWHERE,
  wrap,
} from '../../../../components/geometry.ts';
import { mismatch } from '../../../../components/links.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { lens, type World } from '../../../../components/world.ts';

/** A guess at how the helix might close. The search changes it as freely as it changes its moves. */
export interface Guess {
  /** Where the vortex is, or is to be. */
  readonly joint: number;
  /** Whether the torsion is taken up on the joint's inner border (1) or its outer. */
  readonly way: Turn;
  /** The side of the joint on which its own band's weave lies. The band across keeps to the other, or they would grind. */
  readonly side: Turn;
  /** Weave whose alignment all the rest is to agree with. */
  readonly anchor: readonly [band: number, alignment: number];
  /** Decides between routes of one price. */
  readonly salt: number;
}

/** One band's part of a route. */
export interface Leg {
  readonly cells: readonly number[];
  readonly alignment: number;
}

export interface Route {
  /** In the order in which the chain passes through them, from the joint and back to it. */
  readonly legs: readonly Leg[];
  /** Thread, and what stands in the way reckoned in thread. */
  readonly price: number;
}

/** The cheapest way found to one cell: some cells of its band, and the way to those. */
interface Path {
  readonly price: number;
  readonly first: number;
  readonly length: number;
  readonly from: Path | null;
}

const NO_PATH: Path = { price: Infinity, first: NOWHERE, length: 0, from: null };
const WATCHER_PRICE = 3;
const GRINDING_PRICE = 3;
const GRINDING_REACH = 10;
const DIMNESS_PRICE = 8;

/** The cheapest helix through a guess's joint, as the bands now stand. */
export function routeOf(world: World, guess: Guess): Route {
  const { bands, columns } = world.shape;
  const onward = guess.way > 0 ? inward : outward;
  const alignments = alignmentsOf(world, guess);
  const start = onward(world, guess.joint);
  let paths: Path[] = Array(columns).fill(NO_PATH);
  let band = bandOf(world, start);
  for (let leg = 0; leg < bands; leg++) {
    const prices = pricesIn(world, band, alignments[band], guess);
    if (leg === 0) keepAside(world, prices, start, guess.side);
    if (leg === bands - 1) keepAside(world, prices, guess.joint, -guess.side);
    if (leg === 0) paths[columnOf(world, start)] = { price: 0, first: start, length: 0, from: null };
    paths = through(world, band, prices, paths, guess.joint);
    if (leg === bands - 1) break;
    const landing = onward(world, cellAt(world, band, 0));
    const crossed = paths;
    paths = crossed.map((_, column) => crossed[wrap(column - columnOf(world, landing), columns)]);
    band = bandOf(world, landing);
  }
  const found = paths[columnOf(world, guess.joint)];
  return { legs: legsOf(world, found, alignments, guess.joint), price: found.price };
}

/** By band: the alignment that conducts with the anchor at every border but the joint's. */
export function alignmentsOf(world: World, { joint, way, anchor: [band, alignment] }: Guess): number[] {
  const { bands } = world.shape;
  const top = wrap(bandOf(world, joint) + (way > 0 ? 1 : 0), bands);
  const carried: number[] = [];
  for (let step = 0, sum = 0; step < bands; step++) {
    carried[(top + step) % bands] = sum;
    sum += world.Band.offset[(top + step) % bands];
  }
  return carried.map((sum) => wrap(alignment + sum - carried[band], ALIGNMENTS));
}

/** The thread that would make a cell weave of this alignment. */
export function threadFor(world: World, cell: number, alignment: number): number {
  const { weaveCost, catchCost, combCost } = lawsAt(world, cell);
  const phase = world.Cell.phase[cell];
  if (phase === Phase.Weave) return combCost * mismatch(world.Cell.alignment[cell], alignment);
  return phase === Phase.Vortex ? 0 : phase === Phase.Rain ? catchCost : weaveCost;
}

function pricesIn(world: World, band: number, alignment: number, { joint, salt }: Guess): number[] {
  const { phase, frozen, charge } = world.Cell;
  const planted = world.Lens.cell[lens(world)];
  const liftable = planted === NOWHERE ? [] : cone(world, planted);
  const singing = world.rules.voices ? world.Band.laws[band].voiceCharge : 0;
  const prices: number[] = [];
  for (let cell = cellAt(world, band, 0); prices.length < world.shape.columns; cell++) {
    let price =
      threadFor(world, cell, alignment) + (Math.imul(cell + salt, 0x9e3779b1 + 2 * salt) >>> 24) / 20_000;
    if (frozen[cell] && !liftable.includes(cell)) price += WATCHER_PRICE;
    if (phase[cell] === Phase.Weave) price += DIMNESS_PRICE * Math.max(0, singing - charge[cell]);
    prices.push(cell === joint ? 0 : price);
  }
  return prices;
}

function keepAside(world: World, prices: number[], from: number, side: number): void {
  const band = bandOf(world, from);
  for (let column = 0; column < prices.length; column++) {
    const steps = side * columnsFrom(world, from, cellAt(world, band, column));
    if (steps > 0 && steps <= GRINDING_REACH) prices[column] += GRINDING_PRICE;
  }
}

/** Extends the paths that enter a band, by column, to paths that leave it with a voice there. */
function through(
  world: World,
  band: number,
  prices: number[],
  entries: readonly Path[],
  joint: number,
): Path[] {
  const { columns } = world.shape;
  const first = cellAt(world, band, 0);
  const step = (from: Path, column: number): Path => ({
    price: from.price + prices[column],
    first: first + column,
    length: 1,
    from,
  });
  if (!world.rules.voices) return spread(entries.map(step), prices, step);

  const length = Math.min(columns, world.Band.laws[band].voiceLength);
  const { phase } = world.Cell;
  const singing = prices.map((price, at) =>
    first + at === joint || phase[first + at] === Phase.Vortex ? Infinity : price,
  );
  const next = (column: number): number => (column + 1 === columns ? 0 : column + 1);
  const exits = entries.map(() => NO_PATH);
  for (let start = 0; start < columns; start++) {
    let from = NO_PATH;
    let price = 0;
    for (let left = length, at = start; left > 0; left--, at = next(at)) {
      if (entries[at].price < from.price) from = entries[at];
      price += singing[at];
    }
    if (from.price + price === Infinity) continue;
    const voice = { price: from.price + price, first: first + start, length, from };
    for (let left = length, at = start; left > 0; left--, at = next(at)) {
      if (voice.price < exits[at].price) exits[at] = voice;
    }
  }
  return spread(exits, prices, step);
}

/** Runs on along the band, each way and twice round, wherever that is cheaper. */
function spread(paths: Path[], prices: number[], step: (from: Path, column: number) => Path): Path[] {
  const columns = paths.length;
  for (const turn of [1, -1]) {
    for (let steps = 0, column = 0; steps < 2 * columns; steps++) {
      const next = wrap(column + turn, columns);
      if (paths[column].price + prices[next] < paths[next].price) paths[next] = step(paths[column], next);
      column = next;
    }
  }
  return paths;
}

function legsOf(world: World, end: Path, alignments: readonly number[], joint: number): Leg[] {
  const byBand = new Map<number, number[]>();
  for (let path: Path | null = end; path && path.length > 0; path = path.from) {
    const band = bandOf(world, path.first);
    const column = columnOf(world, path.first);
    const cells = Array.from({ length: path.length }, (_, step) => cellAt(world, band, column + step));
    byBand.set(band, [...cells, ...(byBand.get(band) ?? [])]);
  }
  return [...byBand]
    .reverse()
    .map(([band, cells]) => ({ cells: cells.filter((cell) => cell !== joint), alignment: alignments[band] }));
}
