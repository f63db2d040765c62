import { bestChain, type Chain, hasVoice } from '../../../components/chain.ts';
import { bandOf, beside, cellAt, columnsFrom, innerBand, NOWHERE } from '../../../components/geometry.ts';
import { isFabric, mismatch } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { meanCharge, stretches } from '../../../components/stretches.ts';
import { inward } from '../../../components/topology.ts';
import { bands, cells, type World } from '../../../components/world.ts';
import { closedChain } from './causes.ts';

/** How the best chain stands. */
export interface ChainSurvey {
  readonly chain: Chain;
  /** By band: whether the chain passes through it, and whether it has its voice there. */
  readonly passes: readonly boolean[];
  readonly sings: readonly boolean[];
  /** The cell just past its inner end, where it has to go on. NOWHERE once it is closed. */
  readonly next: number;
  /** The mismatch between its two ends, once it spans every band; 0 if a vortex takes that up. */
  readonly gap: number | null;
}

export function surveyChain(world: World): ChainSurvey | null {
  const chain = closedChain(world) ?? bestChain(world);
  if (!chain) return null;
  return {
    chain,
    passes: bands(world).map((band) => chain.cells.some((cell) => bandOf(world, cell) === band)),
    sings: bands(world).map((band) => hasVoice(world, chain, band)),
    ...(chain.closed ? { next: NOWHERE, gap: 0 } : looseEnd(world, chain)),
  };
}

function looseEnd(world: World, chain: Chain): Pick<ChainSurvey, 'next' | 'gap'> {
  const { phase, alignment } = world.Cell;
  const miss = (tail: number, head: number): number =>
    phase[tail] === Phase.Vortex || phase[head] === Phase.Vortex
      ? 0
      : mismatch(alignment[tail] + world.Band.offset[bandOf(world, tail)], alignment[head]);
  // A chain that runs on for more than a lap lies against itself, and that is where it fails.
  const grinding = chain.cells.find(
    (cell) => chain.cells.includes(inward(world, cell)) && miss(cell, inward(world, cell)) > 0,
  );
  const spansAll = chain.reach === world.shape.bands;
  const [tail, head] =
    spansAll && grinding !== undefined ? [grinding, inward(world, grinding)] : nearestJoin(world, chain);
  const allWeave = chain.cells.every((cell) => phase[cell] === Phase.Weave);
  return {
    next: inward(world, tail),
    gap: !spansAll ? null : allWeave ? mismatch(world.shape.torsion, 0) : miss(tail, head),
  };
}

/** Of the chain's innermost cells, the one that lies nearest to fabric that it could join, and that fabric. */
function nearestJoin(world: World, chain: Chain): [tail: number, head: number] {
  const last = (chain.top + chain.reach - 1) % world.shape.bands;
  const tails = chain.cells.filter((cell) => bandOf(world, cell) === last);
  const heads = (chain.reach === world.shape.bands ? chain.cells : cells(world)).filter(
    (cell) => bandOf(world, cell) === innerBand(world, last) && isFabric(world, cell),
  );
  let [tail, head, least] = [tails[0], NOWHERE, world.shape.columns];
  for (const from of tails) {
    for (const to of heads) {
      const apart = Math.abs(columnsFrom(world, inward(world, from), to));
      if (apart < least) [tail, head, least] = [from, to, apart];
    }
  }
  return [tail, head];
}

/** Why a band's best row of weave is not paying. */
export type Stall =
  | { readonly cause: 'dim'; readonly charge: number }
  | { readonly cause: 'frozen' | 'split' }
  | { readonly cause: 'short'; readonly length: number };

/** Null if the band has no weave. */
export function stallOf(world: World, band: number): Stall | null {
  const { arcLength } = world.Band.laws[band];
  const arcs = stretches(world, band, 0).filter(({ length }) => length >= arcLength);
  if (arcs.length > 0) {
    const charges = arcs.map(({ first, length }) => brightestWindow(world, first, length, arcLength));
    return { cause: 'dim', charge: Math.max(...charges) };
  }
  const row = longestRow(world, band);
  if (row.length === 0) return null;
  if (row.length < arcLength) return { cause: 'short', length: row.length };
  return { cause: row.some((cell) => world.Cell.frozen[cell]) ? 'frozen' : 'split' };
}

/** What has to rise before a stretch pays: its mean charge, or that of the dimmest of its best `span` cells. */
function brightestWindow(world: World, first: number, length: number, span: number): number {
  if (world.Band.laws[bandOf(world, first)].wholeArcs) return meanCharge(world, { first, length });
  const charges = Array.from({ length }, (_, step) => world.Cell.charge[beside(world, first, step)]);
  const windows = charges.slice(span - 1).map((_, start) => Math.min(...charges.slice(start, start + span)));
  return Math.max(...windows);
}

/** The longest row of weave, however it is aligned or frozen. */
function longestRow(world: World, band: number): number[] {
  let [best, row]: number[][] = [[], []];
  // Twice round, for a row that wraps.
  for (let column = 0; column < 2 * world.shape.columns && best.length < world.shape.columns; column++) {
    const cell = cellAt(world, band, column);
    row = world.Cell.phase[cell] === Phase.Weave ? [...row, cell] : [];
    if (row.length > best.length) best = row;
  }
  return best;
}
