import { bestChain, type Chain, chainsThrough, isHelix } from '../../components/chain.ts';
import { bandOf, beside, columnsFrom, NOWHERE } from '../../components/geometry.ts';
import { inwardLink, isFabric, Link, sideLink } from '../../components/links.ts';
import { type Stretch, stretches } from '../../components/stretches.ts';
import { inward, outward } from '../../components/topology.ts';
import { bands, cells, type World } from '../../components/world.ts';
import { isSlipping } from './borders.ts';

/** A run shorter than this is a scrap. */
const SCRAP = 4;

interface Crossing {
  readonly cell: number;
  /** It is about to slip. */
  readonly fraying: boolean;
}

/** The way that one thread takes through the best chain. */
export interface Thread {
  readonly chain: Chain | undefined;
  /** Its cells, as rows that run along a band. */
  readonly runs: readonly Stretch[];
  /** Where it passes inward from one run to the next, once for each pair. */
  readonly crossings: readonly Crossing[];
  /** The cell from which it must go on inward; and, once it spans every band, the cell that it must reach. */
  readonly tail: number;
  readonly head: number;
  /** Every stretch that sings, on the chain or off it. */
  readonly voices: readonly (Stretch & { readonly joined: boolean })[];
}

/** A chain that wins comes first: in the short game it need not be the one with most voices. */
function chainOf(world: World): Chain | undefined {
  const helix = chainsThrough(world, cells(world)).find((chain) => isHelix(world, chain));
  const chain = helix ?? bestChain(world);
  return chain && chain.cells.length > 1 ? chain : undefined;
}

export function threadOf(world: World): Thread {
  const chain = chainOf(world);
  const members = new Set(chain?.cells);
  const rows = runsOf(world, members).map((run) => cellsOf(world, run));
  const voices = bands(world).flatMap((band) => {
    const { voiceCharge, voiceLength } = world.Band.laws[band];
    return stretches(world, band, voiceCharge)
      .filter(({ length }) => length >= voiceLength)
      .map((voice) => ({ ...voice, joined: members.has(voice.first) }));
  });
  const [tail, head] = chain && !chain.closed ? endsOf(world, chain, rows) : [NOWHERE, NOWHERE];
  const crossings = crossingsOf(world, rows);
  const matters = [tail, head, ...voices.map(({ first }) => first)];
  const touches = (row: number[], { cell }: Crossing): boolean =>
    row.includes(cell) || row.includes(inward(world, cell));
  // Scraps that hang off the chain and lead nowhere would only tangle the thread.
  const scraps = rows.filter(
    (row) =>
      row.length < SCRAP &&
      !row.some((cell) => matters.includes(cell)) &&
      crossings.filter((each) => touches(row, each)).length === 1,
  );
  return {
    chain,
    runs: rows.filter((row) => !scraps.includes(row)).map((row) => ({ first: row[0], length: row.length })),
    crossings: crossings.filter((each) => !scraps.some((row) => touches(row, each))),
    tail,
    head,
    voices,
  };
}

export function cellsOf(world: World, { first, length }: Stretch): number[] {
  return Array.from({ length }, (_, step) => beside(world, first, step));
}

function runsOf(world: World, members: ReadonlySet<number>): Stretch[] {
  const { columns } = world.shape;
  const isJoined = (cell: number): boolean => sideLink(world, cell) === Link.Conductive;
  const runs: Stretch[] = [];
  const left = new Set(members);
  for (const cell of left) {
    let [first, length] = [cell, 1];
    for (; length < columns && isJoined(beside(world, first, -1)); length++) first = beside(world, first, -1);
    while (length < columns && isJoined(beside(world, first, length - 1))) length++;
    runs.push({ first, length });
    for (const taken of cellsOf(world, { first, length })) left.delete(taken);
  }
  return runs;
}

function middleOf<Item>(items: readonly Item[]): Item {
  return items[items.length >> 1];
}

function crossingsOf(world: World, rows: readonly number[][]): Crossing[] {
  const rowOf = new Map(rows.flatMap((row) => row.map((cell) => [cell, row])));
  return rows.flatMap((row) => {
    const linked = row.filter((cell) => inwardLink(world, cell) === Link.Conductive);
    return [...new Set(linked.map((cell) => rowOf.get(inward(world, cell))))].map((below) => {
      const overlap = linked.filter((cell) => rowOf.get(inward(world, cell)) === below);
      return { cell: middleOf(overlap), fraying: overlap.every((cell) => isSlipping(world, cell)) };
    });
  });
}

/** Of the chain's innermost cells, the one nearest to something that it could join. */
function endsOf(world: World, chain: Chain, rows: readonly number[][]): [tail: number, head: number] {
  const inBand = (band: number): number[] =>
    chain.cells.filter((cell) => bandOf(world, cell) === band % world.shape.bands).sort((a, b) => a - b);
  const tails = inBand(chain.top + chain.reach - 1);
  if (chain.reach < world.shape.bands) {
    const [longest] = rows.filter(([first]) => tails.includes(first)).sort((a, b) => b.length - a.length);
    const blocked = longest.filter((cell) => isFabric(world, inward(world, cell)));
    return [middleOf(blocked.length > 0 ? blocked : longest), NOWHERE];
  }
  // A chain that lies against itself fails just there.
  const grinding = chain.cells.filter(
    (cell) => inwardLink(world, cell) > Link.Conductive && chain.cells.includes(inward(world, cell)),
  );
  if (grinding.length > 0) return [middleOf(grinding), inward(world, middleOf(grinding))];
  const apart = ([tail, head]: number[]): number => Math.abs(columnsFrom(world, tail, outward(world, head)));
  return tails
    .flatMap((tail) => inBand(chain.top).map((head): [number, number] => [tail, head]))
    .reduce((best, pair) => (apart(pair) < apart(best) ? pair : best));
}
