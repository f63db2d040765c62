import { chainsThrough } from '../../../components/chain.ts';
import { cone } from '../../../components/gaze.ts';
import { bandOf, beside, perBand } from '../../../components/geometry.ts';
import { inwardLink, Link } from '../../../components/links.ts';
import type { NewsKind } from '../../../components/news.ts';
import { inward } from '../../../components/topology.ts';
import { cells, type World } from '../../../components/world.ts';

/** Wild weave settles one or two cells at a time, so a piece of at least this many is assumed to be the player's. */
const LEAST_CELLS = 4;

/** Where a piece of fabric crosses one border: all its cells on the outer side, and one pair that is linked. */
interface Join {
  readonly row: readonly number[];
  readonly outer: number;
  readonly inner: number;
}

/** The fabric that a player would mind losing. */
export class OwnWork {
  readonly closed: boolean;
  /** Of the piece that reaches furthest. */
  readonly joins: readonly Join[];
  readonly #cells: Set<number>;

  constructor(world: World) {
    const pieces = chainsThrough(world, cells(world))
      .filter((chain) => chain.cells.length >= LEAST_CELLS)
      .sort((a, b) => b.reach - a.reach || b.cells.length - a.cells.length);
    this.#cells = new Set(pieces.flatMap((chain) => chain.cells));
    this.closed = pieces.some((chain) => chain.closed);
    const rows = perBand(world, (): number[] => []);
    for (const cell of pieces[0]?.cells ?? []) rows[bandOf(world, cell)].push(cell);
    this.joins = rows.flatMap((row) => {
      const outer = row.find((cell) => inwardLink(world, cell) === Link.Conductive);
      return outer === undefined ? [] : { row, outer, inner: inward(world, outer) };
    });
  }

  /** Whether some news, in the world that this one has become, touches it. */
  feels(future: World, kind: NewsKind, cell: number): boolean {
    const touched =
      kind === 'eye'
        ? cone(future, cell)
        : kind === 'snap'
          ? [cell, beside(future, cell, 1), inward(future, cell)]
          : [cell];
    return touched.some((each) => this.#cells.has(each));
  }
}
