import { Loop, Way } from '../../assets-gen/thread.ts';
import { bestChain, type Chain, chainsThrough, isHelix } from '../../components/chain.ts';
import { bandOf, beside, columnsFrom, NOWHERE } from '../../components/geometry.ts';
import { inwardLink, isFabric, Link, sideLink } from '../../components/links.ts';
import { cellsOf, type Stretch, stretches } from '../../components/stretches.ts';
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

/** What lies on a cell, over its weave. */
export const Yarn = { None: 0, Thread: 1, Fraying: 2, Stray: 3 } as const;

/** The way that one thread takes through the best chain. */
export interface Thread {
  readonly chain: Chain | undefined;
  /** The cell from which it must go on inward; and, once it spans every band, the cell that it must reach. */
  readonly tail: number;
  readonly head: number;
  /** Every stretch that sings, on the chain or off it. */
  readonly voices: readonly (Stretch & { readonly joined: boolean })[];
  /** By cell: a `Yarn`; and the ways that it leaves the cell, with its `Loop` above them. */
  readonly yarn: number[];
  readonly stitch: number[];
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
  const blank = (): number[] => Array(world.shape.cellEnd).fill(0);
  const thread: Thread = { chain, tail, head, voices, yarn: blank(), stitch: blank() };
  for (const row of rows) if (!scraps.includes(row)) sewRow(world, thread, row);
  for (const { cell, fraying } of crossings.filter((each) => !scraps.some((row) => touches(row, each)))) {
    sew(thread, cell, Way.In, fraying ? Yarn.Fraying : Yarn.Thread);
    sew(thread, inward(world, cell), Way.Out, fraying ? Yarn.Fraying : Yarn.Thread);
  }
  if (tail !== NOWHERE) sew(thread, tail, Way.In, Yarn.Thread);
  if (head !== NOWHERE) sew(thread, head, Way.Out, Yarn.Thread);
  for (const voice of voices) {
    cellsOf(world, voice).forEach((cell, step) => {
      const loop = step % 2 ? Loop.Closes : step === voice.length - 1 ? Loop.Whole : Loop.Opens;
      sew(thread, cell, loop << 4, voice.joined ? Yarn.Thread : Yarn.Stray);
    });
  }
  return thread;
}

function sew({ yarn, stitch }: Thread, cell: number, bits: number, kind: number): void {
  stitch[cell] |= bits;
  yarn[cell] = Math.max(yarn[cell], kind);
}

function sewRow(world: World, thread: Thread, row: readonly number[]): void {
  const ring = row.length === world.shape.columns;
  row.forEach((cell, step) => {
    sew(
      thread,
      cell,
      (ring || step > 0 ? Way.Back : 0) | (ring || step < row.length - 1 ? Way.On : 0),
      Yarn.Thread,
    );
  });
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

function cellsIn(world: World, chain: Chain, band: number): number[] {
  return chain.cells.filter((cell) => bandOf(world, cell) === band % world.shape.bands).sort((a, b) => a - b);
}

function endsOf(world: World, chain: Chain, rows: readonly number[][]): [tail: number, head: number] {
  if (chain.reach === world.shape.bands) return nearestEnds(world, chain);
  const tails = cellsIn(world, chain, chain.top + chain.reach - 1);
  const [longest] = rows.filter(([first]) => tails.includes(first)).sort((a, b) => b.length - a.length);
  const blocked = longest.filter((cell) => isFabric(world, inward(world, cell)));
  return [middleOf(blocked.length > 0 ? blocked : longest), NOWHERE];
}

/** Where a chain that spans every band comes nearest to closing. */
export function nearestEnds(world: World, chain: Chain): [tail: number, head: number] {
  // A chain that lies against itself fails just there.
  const grinding = chain.cells.filter(
    (cell) => inwardLink(world, cell) > Link.Conductive && chain.cells.includes(inward(world, cell)),
  );
  if (grinding.length > 0) return [middleOf(grinding), inward(world, middleOf(grinding))];
  const apart = ([tail, head]: number[]): number => Math.abs(columnsFrom(world, tail, outward(world, head)));
  return cellsIn(world, chain, chain.top + chain.reach - 1)
    .flatMap((tail) => cellsIn(world, chain, chain.top).map((head): [number, number] => [tail, head]))
    .reduce((best, pair) => (apart(pair) < apart(best) ? pair : best));
}
