import type { Chain } from '../../../components/chain.ts';
import { bandOf, beside, columnsFrom } from '../../../components/geometry.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import type { Advice } from './advice.ts';
import { bandsOf, line, rowOf } from './rows.ts';

/** Columns that a stair leaves between its ends, for the storm. */
const JOINT_ROOM = 5;
/** Cells by which a row lies against the last, so that a little drift does not part them. */
const OVERLAP = 4;

function step(world: World, cells: number[]): Advice {
  const text = `Drag along the dashes to carry the chain into band ${bandOf(world, cells[0])}`;
  return { kind: 'onward', text, cells };
}

function lengthIn(world: World, cell: number): number {
  return Math.max(OVERLAP, world.rules.voices ? world.Band.laws[bandOf(world, cell)].voiceLength : 0);
}

/** A row outside the chain's first. It sticks out counterclockwise, to catch rain of its own. */
export function stepOutward(world: World, chain: Chain): Advice {
  const from = beside(world, outward(world, rowOf(world, chain, chain.top).first), OVERLAP - 1);
  return step(world, line(world, from, lengthIn(world, from), -1));
}

/** A row inside the chain's last, which ends as near as it can to leaving room for the storm. */
export function stepInward(world: World, chain: Chain): Advice {
  const [band] = bandsOf(world, chain).slice(-1);
  const row = rowOf(world, chain, band);
  const under = inward(world, row.first);
  const length = lengthIn(world, under);
  const shared = Math.min(OVERLAP, row.length);
  const ends = line(world, beside(world, under, shared - 1), row.length + length - 2 * shared + 1);
  const room = JOINT_ROOM + (world.shape.bands - chain.reach - 1) * Math.floor(length / 2);
  const miss = (end: number): number => Math.abs(roomAfter(world, chain, end) - room);
  const [end] = ends.sort((a, b) => miss(a) - miss(b));
  const cells = line(world, end, length, -1);
  // From where it meets the chain, so that no part of it is ever a loose scrap.
  return step(world, chain.cells.includes(outward(world, end)) ? cells : cells.reverse());
}

/** The columns from `cell` clockwise to the start of the chain's first row, as they meet a lap further in. */
function roomAfter(world: World, chain: Chain, cell: number): number {
  let carried = inward(world, cell);
  while (bandOf(world, carried) !== chain.top) carried = inward(world, carried);
  return columnsFrom(world, carried, rowOf(world, chain, chain.top).first);
}
