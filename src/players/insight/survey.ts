import { bestChain, type Chain, hasVoice } from '../../../components/chain.ts';
import { bandOf, beside, cellAt, NOWHERE } from '../../../components/geometry.ts';
import { mismatch } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { meanCharge, stretches } from '../../../components/stretches.ts';
import { inward } from '../../../components/topology.ts';
import { bands, type World } from '../../../components/world.ts';
import { nearestEnds } from '../../../systems/render/thread.ts';
import { closedChain } from './causes.ts';

/** How the best chain stands. */
export interface ChainSurvey {
  readonly chain: Chain;
  /** By band: whether the chain passes through it, and whether it has its voice there. */
  readonly passes: readonly boolean[];
  readonly sings: readonly boolean[];
  /** The cell just past its inner end, while it spans every band and is still open; otherwise NOWHERE. */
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
  if (chain.reach < world.shape.bands) return { next: NOWHERE, gap: null };
  const { phase, alignment } = world.Cell;
  const [tail, head] = nearestEnds(world, chain);
  const next = inward(world, tail);
  if (chain.cells.every((cell) => phase[cell] === Phase.Weave))
    return { next, gap: mismatch(world.shape.torsion, 0) };
  if (phase[tail] === Phase.Vortex || phase[head] === Phase.Vortex) return { next, gap: 0 };
  return { next, gap: mismatch(alignment[tail] + world.Band.offset[bandOf(world, tail)], alignment[head]) };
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
