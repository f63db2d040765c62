import { bandOf, beside, CELL_LIMIT } from './geometry.ts';
import { inwardLink, isFabric, Link, sideLink } from './links.ts';
import { stretches } from './stretches.ts';
import { inward, outward } from './topology.ts';
import { bands, cells as everyCell, type World } from './world.ts';

/** A piece of fabric: all the cells that conductive links join. */
export interface Chain {
  readonly cells: readonly number[];
  /** How many bands it spans from end to end, at most all of them. */
  readonly reach: number;
  /** The bands of its outermost cell and its innermost. If it is open, they may be more than a lap apart. */
  readonly top: number;
  readonly bottom: number;
  /** It meets itself again exactly one lap further in. */
  readonly closed: boolean;
}

const UNSEEN = 0x7fff;
// A reused buffer. For each cell: how many bands further in than the start it was first reached.
const depth = new Int16Array(CELL_LIMIT);

/** The distinct chains that pass through any of `starts`. */
export function chainsThrough(world: World, starts: readonly number[]): Chain[] {
  depth.fill(UNSEEN, 0, world.shape.cellEnd);
  const chains: Chain[] = [];
  for (const start of starts) {
    if (isFabric(world, start) && depth[start] === UNSEEN) chains.push(follow(world, start));
  }
  return chains;
}

function follow(world: World, start: number): Chain {
  const cells = [start];
  depth[start] = 0;
  let top = start;
  let bottom = start;
  // Reaching a cell again at another depth means a loop of whole laps. Loops can be combined, so keep the GCD of their
  // lengths.
  let period = 0;

  function step(to: number, toDepth: number): void {
    if (depth[to] !== UNSEEN) {
      period = divisor(period, Math.abs(toDepth - depth[to]));
      return;
    }
    depth[to] = toDepth;
    cells.push(to);
    if (toDepth < depth[top]) top = to;
    if (toDepth > depth[bottom]) bottom = to;
  }

  for (const cell of cells) {
    const before = beside(world, cell, -1);
    const above = outward(world, cell);
    if (sideLink(world, cell) === Link.Conductive) step(beside(world, cell, 1), depth[cell]);
    if (sideLink(world, before) === Link.Conductive) step(before, depth[cell]);
    if (inwardLink(world, cell) === Link.Conductive) step(inward(world, cell), depth[cell] + 1);
    if (inwardLink(world, above) === Link.Conductive) step(above, depth[cell] - 1);
  }
  const reach = Math.min(world.shape.bands, depth[bottom] - depth[top] + 1);
  return {
    cells,
    reach,
    top: bandOf(world, top),
    bottom: bandOf(world, bottom),
    closed: period === world.shape.bands,
  };
}

function divisor(a: number, b: number): number {
  return b === 0 ? a : divisor(b, a % b);
}

/** Whether the chain includes a stretch in `band` that is long and charged enough to be a voice. */
export function hasVoice(world: World, chain: Chain, band: number): boolean {
  const { voiceCharge, voiceLength } = world.Band.laws[band];
  if (chain.cells.length < voiceLength) return false;
  return stretches(world, band, voiceCharge).some(
    ({ first, length }) => length >= voiceLength && chain.cells.includes(first),
  );
}

/** The bands in which the chain has a voice. */
export function voicesOn(world: World, chain: Chain): number[] {
  return bands(world).filter((band) => hasVoice(world, chain, band));
}

/** The chain nearest to a win: the one with most voices, then the longest reach, then most cells. */
export function bestChain(world: World): Chain | undefined {
  const ranked = chainsThrough(world, everyCell(world))
    .map((chain) => ({ chain, voices: voicesOn(world, chain).length }))
    .sort(
      (a, b) =>
        b.voices - a.voices || b.chain.reach - a.chain.reach || b.chain.cells.length - a.chain.cells.length,
    );
  return ranked[0]?.chain;
}

/** The most voices that any one chain has. */
export function voicesOf(world: World): number {
  const best = bestChain(world);
  return best ? voicesOn(world, best).length : 0;
}

/** Whether the chain is one that wins, if it holds. */
export function isHelix(world: World, chain: Chain): boolean {
  return chain.closed && (!world.rules.voices || bands(world).every((band) => hasVoice(world, chain, band)));
}

/** Whether any chain is. No vortex is checked for: the torsion already stops weave alone from closing. */
export function hasHelix(world: World): boolean {
  const seam = everyCell(world).slice(-world.shape.columns);
  const crossings = seam.filter((cell) => inwardLink(world, cell) === Link.Conductive);
  return chainsThrough(world, crossings).some((chain) => isHelix(world, chain));
}
