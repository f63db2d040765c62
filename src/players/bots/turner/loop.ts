import { bandOf, columnOf, LARGEST_SHAPE, wrap } from '../../../../components/geometry.ts';
import type { World } from '../../../../components/world.ts';
import { type Board, NEVER } from './board.ts';
import { borderOf, type Joint } from './joints.ts';
import type { Voice } from './voices.ts';

// How much turning it takes to make a ring of voices touch.

/** Two voices across a border. An offset is the column of the outer's first cell, counted from the inner's. */
interface Border {
  readonly offset: number;
  /** The offsets at which they link. */
  readonly least: number;
  readonly most: number;
}

function borderBelow(world: World, voices: readonly Voice[], joint: Joint, band: number): Border {
  const { bands } = world.shape;
  const [outer, inner] = [voices[band], voices[(band + 1) % bands]];
  const offset = columnOf(world, outer.first) + world.Band.shift[band] - columnOf(world, inner.first);
  if (band !== borderOf(world, joint)) return { offset, least: 1 - outer.length, most: inner.length - 1 };
  // At the joint the two are unlike, so they may touch only if the weaker has a stronger voice still to follow.
  const beyond = voices[(band + (outer.strength < inner.strength ? bands - 1 : 2)) % bands];
  const mayTouch = beyond.strength > Math.max(outer.strength, inner.strength);
  const slack = mayTouch ? (joint.partner > 0 ? inner : outer).length - 1 : 0;
  return joint.way === joint.partner
    ? { offset, least: inner.length - slack, most: inner.length }
    : { offset, least: -outer.length, most: slack - outer.length };
}

/** The columns by which a band's voice misses the next. */
export function gapBelow(world: World, voices: readonly Voice[], joint: Joint, band: number): number {
  const { columns } = world.shape;
  const { offset, least, most } = borderBelow(world, voices, joint, band);
  const past = wrap(offset - least, columns) - (most - least);
  return Math.max(0, Math.min(past, columns - (most - least) - past));
}

/** How much further than a band the next may turn, for their voices to link clear of the gazes of `eyes`. */
export function leadsBelow(
  world: World,
  voices: readonly Voice[],
  joint: Joint,
  band: number,
  eyes: readonly number[],
): number[] {
  const { columns, bands } = world.shape;
  // The storm must be clear too, so it counts as one more cell at the start or the end of its voice.
  const [outer, inner] = [voices[band], voices[(band + 1) % bands]].map(({ band: own, first, length }) => {
    const jointed = own === bandOf(world, joint.cell);
    const seen = eyes.filter((eye) => bandOf(world, eye) === own).map((eye) => eye - first);
    return { start: jointed && joint.way > 0 ? -1 : 0, length: length + Number(jointed), eyes: seen };
  });
  const border = borderBelow(world, voices, joint, band);
  const leads: number[] = [];
  for (let offset = border.least; offset <= border.most; offset++) {
    const gazed =
      outer.eyes.some((at) => wrap(at + offset - inner.start, columns) < inner.length) ||
      inner.eyes.some((at) => wrap(at + 2 - offset - outer.start, columns) < outer.length + 4);
    if (!gazed) leads.push(wrap(border.offset - offset, columns));
  }
  return leads;
}

/** The least turning that is left to close the loop, by band and by how far that band has first been turned. */
export type Loop = readonly Float32Array[];

/** Ways to close the loop that take this much more turning than the least are not worked out. */
const SLACK = 10;

// Reused buffers, by band and by turn: the least turning of the bands between it and the one that stays still.
const [before, after] = [0, 1].map(() =>
  Array.from({ length: LARGEST_SHAPE.bands }, () => new Int16Array(2 * LARGEST_SHAPE.columns)),
);

/** By dynamic programming. Some band need not turn at all, so it tries each as that one. */
export function loopOf(board: Board, leads: readonly (readonly number[])[]): Loop {
  const { paces } = board;
  const { bands, columns } = board.world.shape;
  const backward = leads.map((_, band) =>
    leads[(band + bands - 1) % bands].map((lead) => (columns - lead) % columns),
  );
  const loop = paces.map(() => new Float32Array(columns).fill(NEVER));
  let bound = NEVER;
  for (let still = 0; still < bands; still++) {
    if (sweep(board, before, leads, still, 1, bound) >= bound) continue;
    bound = Math.min(bound, sweep(board, after, backward, still, -1, bound) + SLACK);
    for (let band = 0; band < bands; band++) {
      const [left, one, other] = [loop[band], before[band], after[band]];
      for (let turn = 0; turn < columns && band !== still; turn++)
        if (one[turn] + other[turn] < left[turn]) left[turn] = one[turn] + other[turn];
    }
  }
  // So far each entry is for a band that stays where it was sent, but it may turn again.
  loop.forEach((left, band) => {
    const [on, back] = [paces[band][4] / 4, paces[band][columns - 4] / 4];
    for (let lap = 0, up = NEVER, down = NEVER; lap < 2; lap++) {
      for (let turn = 0; turn < columns; turn++) left[turn] = up = Math.min(left[turn], up + back);
      for (let turn = columns - 1; turn >= 0; turn--) left[turn] = down = Math.min(left[turn], down + on);
    }
  });
  return loop;
}

/** Fills `table`, going once round from the band that stays still, and gives the least turning of all. */
function sweep(
  { world, paces }: Board,
  table: Int16Array[],
  leads: readonly (readonly number[])[],
  still: number,
  way: number,
  bound: number,
): number {
  const { bands, columns } = world.shape;
  table[still].fill(NEVER)[0] = 0;
  for (let step = 0, from = still; step < bands; step++, from = (from + way + bands) % bands) {
    const [known, pace, linking] = [table[from], paces[from], leads[from]];
    // It runs on into a second lap, which is then folded back.
    const sums = table[(from + way + bands) % bands].fill(NEVER);
    for (let turn = 0; turn < columns; turn++) {
      const sum = Math.min(known[turn], known[turn + columns]) + pace[turn];
      known[turn] = sum - pace[turn];
      for (let index = 0; sum < bound && index < linking.length; index++)
        if (sum < sums[turn + linking[index]]) sums[turn + linking[index]] = sum;
    }
  }
  return Math.min(table[still][0], table[still][columns]);
}
