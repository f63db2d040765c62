import { ALIGNMENTS, bandOf, wrap } from '../../../../components/geometry.ts';
import { mismatch } from '../../../../components/links.ts';
import type { Board } from './board.ts';
import { isWeave, type Voice } from './voices.ts';

/** The alignments that the voices must end up with, and how snaps will get them there. */
export interface Grain {
  /** By band: the alignment, and the band that it snaps to. One that no snap will turn follows itself. */
  readonly wanted: readonly number[];
  readonly follows: readonly number[];
  /** By band, the snaps that must follow one another before it agrees; and the most of those. */
  readonly lags: readonly number[];
  readonly lag: number;
  /** The thread that it takes to comb the voices that no snap will turn. */
  readonly price: number;
  /** That and the wait for snaps, in ticks. */
  readonly cost: number;
}

/** A snap that takes longer than this is not worth waiting for. */
const SLOWEST_SNAP = 24;
/** What one who may not comb takes a cell's combing to cost, so that it lengthens voices instead. */
const NO_COMB = 20;

function combCostIn({ world, style }: Board, band: number): number {
  return style.without.includes('comb') ? NO_COMB : world.Band.laws[band].combCost;
}

/** The thread that would bring those of `cells` that are woven to an alignment. */
export function priceOfCombing(board: Board, cells: readonly number[], wanted: number): number {
  const { world } = board;
  let steps = 0;
  for (const cell of cells) if (isWeave(world, cell)) steps += mismatch(world.Cell.alignment[cell], wanted);
  return steps && steps * combCostIn(board, bandOf(world, cells[0]));
}

/** The cheapest grain. It runs inward from `border`, where the storm takes up the twist. */
export function grainOf(board: Board, voices: readonly Voice[], border: number): Grain {
  const { world, style } = board;
  const { bands } = world.shape;
  const { snapGlitch } = world.rules;
  const follows: number[] = [];
  const twist: number[] = [];
  for (let step = 1, sum = 0; step <= bands; step++) {
    const band = (border + step) % bands;
    const outer = voices[step > 1 ? (band + bands - 1) % bands : band];
    const inner = voices[step < bands ? (band + 1) % bands : band];
    const stronger = outer.strength > inner.strength ? outer : inner;
    follows[band] =
      snapGlitch <= SLOWEST_SNAP && stronger.strength > voices[band].strength ? stronger.band : band;
    twist[band] = sum;
    sum += world.Band.offset[band];
  }

  function grainFrom(start: number): Grain {
    const wanted = twist.map((sum) => wrap(start + sum, ALIGNMENTS));
    const steps = voices.map(({ core, band }) =>
      core.length > 0 ? mismatch(world.Cell.alignment[core.first], wanted[band]) : 0,
    );
    function lagOf(band: number): number {
      const leads = follows[band] === band;
      const before = leads ? 0 : lagOf(follows[band]);
      return before + Number(before > 0 || !voices[band].plain || (!leads && steps[band] > 0));
    }
    let price = 0;
    for (const { band, core } of voices)
      if (follows[band] === band) price += steps[band] * core.length * combCostIn(board, band);
    const lags = voices.map(({ band }) => lagOf(band));
    const lag = Math.max(...lags);
    return {
      wanted,
      follows,
      lags,
      lag,
      price,
      cost: price * style.thrift + lag * snapGlitch * style.snapping,
    };
  }
  // The best grain leaves one of the leaders as it is.
  return voices
    .filter(({ band }) => follows[band] === band)
    .map(({ band, core }) => grainFrom(world.Cell.alignment[core.first] - twist[band]))
    .reduce((best, grain) => (grain.cost < best.cost ? grain : best));
}
