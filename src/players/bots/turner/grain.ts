import { ALIGNMENTS, bandOf, perBand, wrap } from '../../../../components/geometry.ts';
import { mismatch } from '../../../../components/links.ts';
import { strengthOf } from '../../../../components/snaps.ts';
import type { World } from '../../../../components/world.ts';
import type { Layout } from './layout.ts';
import { isWeave, type Voice } from './voices.ts';

/** The alignments that a layout's voices must end up with. */
export interface Grain {
  /** By band. */
  readonly wanted: readonly number[];
  /** The bands whose voices are stronger than both their neighbours'. No snap will turn these, and the rest follow them. */
  readonly leaders: readonly number[];
  /** The thread that it takes to comb the leaders. */
  readonly price: number;
}

/** The alignment of the longest run among a voice's cells, which the rest of them will snap to. */
export function alignmentOf(world: World, { cells }: Voice): number | undefined {
  const { alignment } = world.Cell;
  let [best, longest, length]: [number | undefined, number, number] = [undefined, 0, 0];
  cells.forEach((cell, index) => {
    length = !isWeave(world, cell) ? 0 : alignment[cell] === alignment[cells[index - 1]] ? length + 1 : 1;
    if (length > longest) [best, longest] = [alignment[cell], length];
  });
  return best;
}

export function priceOfCombing(world: World, { cells, first }: Voice, wanted: number): number {
  const { combCost } = world.Band.laws[bandOf(world, first)];
  const steps = (cell: number): number =>
    isWeave(world, cell) ? mismatch(world.Cell.alignment[cell], wanted) : 0;
  return combCost * cells.reduce((sum, cell) => sum + steps(cell), 0);
}

/** The ticks that it must allow for snaps: none if they are too slow to wait for, since then it combs every voice. */
export function snappingOf({ rules }: World): number {
  return rules.snapGlitch * rules.vortexSpends < rules.fullCharge ? rules.snapGlitch : 0;
}

/** The cheapest grain. It runs inward from the border at the joint, where the twist is taken up. */
export function grainOf(world: World, { joint, voices }: Layout): Grain {
  const { bands } = world.shape;
  const top = bandOf(world, joint.cell) + (joint.partner > 0 ? 1 : 0);
  const order = perBand(world, (step) => (top + step) % bands);
  const beats = (a: number, b?: number): boolean =>
    b === undefined ||
    snappingOf(world) === 0 ||
    (strengthOf(world, voices[a]) - strengthOf(world, voices[b]) || b - a) > 0;
  const leaders = order.filter((band, step) => beats(band, order[step - 1]) && beats(band, order[step + 1]));
  let best: (Grain & { readonly cost: number }) | undefined;
  for (let start = 0; start < ALIGNMENTS; start++) {
    const wanted: number[] = [];
    let [alignment, price, following] = [start, 0, 0];
    for (const band of order) {
      wanted[band] = alignment;
      const combing = priceOfCombing(world, voices[band], alignment);
      if (leaders.includes(band)) price += combing;
      else following += Math.sign(combing);
      alignment = wrap(alignment + world.Band.offset[band], ALIGNMENTS);
    }
    if (!best || price + following < best.cost) best = { wanted, leaders, price, cost: price + following };
  }
  return best as Grain;
}
