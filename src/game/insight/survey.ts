import { type Chain, chainsThrough, hasVoice } from '../../../components/chain.ts';
import { BANDS, bandOf, beside, COLUMNS, cellAt, outerBand, TORSION } from '../../../components/geometry.ts';
import { mismatch } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { stretches } from '../../../components/stretches.ts';
import { bands, cells, type World } from '../../../components/world.ts';

/** How the best chain stands. */
export interface ChainSurvey {
  readonly chain: Chain;
  /** By band: whether the chain passes through it, and whether it has its voice there. */
  readonly passes: readonly boolean[];
  readonly sings: readonly boolean[];
  /** The mismatch that its two ends would meet with: 0 once it is closed, or has a storm to take it up. */
  readonly gap: number;
}

export function surveyChain(world: World): ChainSurvey | null {
  const [chain] = chainsThrough(world, cells(world)).sort(
    (a, b) => Number(b.closed) - Number(a.closed) || b.reach - a.reach || b.cells.length - a.cells.length,
  );
  if (!chain) return null;
  return {
    chain,
    passes: bands(world).map((band) => chain.cells.some((cell) => bandOf(cell) === band)),
    sings: bands(world).map((band) => hasVoice(world, chain, band)),
    gap: gapOf(world, chain),
  };
}

function gapOf(world: World, chain: Chain): number {
  const { phase, alignment } = world.Cell;
  if (chain.cells.every((cell) => phase[cell] !== Phase.Vortex)) return TORSION;
  if (chain.closed || chain.reach < BANDS) return 0;
  const last = outerBand(chain.top);
  const [tails, heads] = [last, chain.top].map((band) => chain.cells.filter((cell) => bandOf(cell) === band));
  if ([...tails, ...heads].some((cell) => phase[cell] === Phase.Vortex)) return 0;
  const offset = world.Band.offset[last];
  return Math.min(
    ...tails.flatMap((tail) => heads.map((head) => mismatch(alignment[tail] + offset, alignment[head]))),
  );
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

/** The charge of the dimmest cell in the best `span` cells of a stretch: what has to rise before it pays. */
function brightestWindow(world: World, first: number, length: number, span: number): number {
  const charges = Array.from({ length }, (_, step) => world.Cell.charge[beside(first, step)]);
  const windows = charges.slice(span - 1).map((_, start) => Math.min(...charges.slice(start, start + span)));
  return Math.max(...windows);
}

/** The longest row of weave, however it is aligned or frozen. */
function longestRow(world: World, band: number): number[] {
  let [best, row]: number[][] = [[], []];
  // Twice round, for a row that wraps.
  for (let column = 0; column < 2 * COLUMNS && best.length < COLUMNS; column++) {
    const cell = cellAt(band, column);
    row = world.Cell.phase[cell] === Phase.Weave ? [...row, cell] : [];
    if (row.length > best.length) best = row;
  }
  return best;
}
