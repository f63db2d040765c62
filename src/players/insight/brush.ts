import type { Turn } from '../../../components/action.ts';
import { ALIGNMENTS, bandOf, beside, outerBand, wrap } from '../../../components/geometry.ts';
import { mismatch } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { cellsOf, stretchAt } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';

// Chooses alignments for the player, so that nobody has to add offsets modulo 8.

/** An alignment that would conduct with some weave, and how much weave that is. */
interface Pull {
  readonly alignment: number;
  readonly weight: number;
  /** Set if that weave lies across a border. */
  readonly band?: number;
}

/** An arc that ends this near is taken to be the one that the player is extending. */
const NEAR_COLUMNS = 4;

/**
 * The alignment to weave a row of cells in: that of the weave that it starts on, or else of the longest weave that it
 * joins in its band, or else of the longest that lies across a border or just along the band, or else of the nearest.
 */
export function conductingAlignment(world: World, ...row: number[]): number {
  const [start] = row;
  if (row.length > 1 && world.Cell.phase[start] === Phase.Weave && agreesWithNeighbour(world, start))
    return world.Cell.alignment[start];
  return (
    strongest(row.flatMap((cell) => sidePulls(world, cell, 1))) ??
    strongest(
      row.flatMap((cell) => [...borderPulls(world, cell), ...sidePulls(world, cell, NEAR_COLUMNS)]),
    ) ??
    distantAlignment(world, row[0])
  );
}

/** Whether a cell of weave agrees with any weave that it touches. */
export function agreesWithNeighbour(world: World, cell: number): boolean {
  return [...sidePulls(world, cell, 1), ...borderPulls(world, cell)].some(
    ({ alignment }) => alignment === world.Cell.alignment[cell],
  );
}

/** What a stray cell of weave should be combed to, if it touches any other. */
export function mendedAlignment(world: World, cell: number): number | undefined {
  return strongest(sidePulls(world, cell, 1)) ?? strongest(borderPulls(world, cell));
}

/** What to comb a row to: the alignment of most of it and its flanks, or if it is all one, what conducts across a border. */
export function combedAlignment(world: World, row: readonly number[]): number | undefined {
  const { phase, alignment } = world.Cell;
  const woven = row.filter((cell) => phase[cell] === Phase.Weave);
  const votes = new Map<number, number>();
  const vote = (cell: number, weight: number): void => {
    votes.set(alignment[cell], (votes.get(alignment[cell]) ?? 0) + weight);
  };
  // The flanks vote first, and so win a tie.
  for (const cell of woven) {
    for (const turn of [-1, 1]) {
      const flank = beside(world, cell, turn);
      if (phase[flank] === Phase.Weave && !row.includes(flank)) vote(flank, likeFrom(world, flank, turn));
    }
  }
  for (const cell of woven) vote(cell, 1);
  if (votes.size > 1) return strongest([...votes].map(([each, weight]) => ({ alignment: each, weight })));
  return strongest(woven.flatMap((cell) => borderPulls(world, cell)));
}

/**
 * What a comb on `cell` is working toward: `brush`; with none, its row; or if it is true to that, the weave that it is
 * unlike across a border.
 */
export function combGoal(world: World, cell: number, brush: number | null): number {
  const now = world.Cell.alignment[cell];
  const run = world.rules.wholeRuns && stretchAt(world, cell);
  const pulls = run
    ? cellsOf(world, run).flatMap((each) => [...sidePulls(world, each, 1), ...borderPulls(world, each)])
    : borderPulls(world, cell);
  const wishes = run
    ? [brush, strongest(pulls.filter(({ alignment }) => alignment !== now))]
    : [brush, conductingAlignment(world, cell), strongest(pulls)];
  return wishes.find((wish) => (wish ?? now) !== now) ?? now;
}

/** The bands whose weave the run at `cell` touches, and would link to in this alignment. */
export function bandsMatching(world: World, cell: number, wanted: number): number[] {
  const run = world.rules.wholeRuns && stretchAt(world, cell);
  const pulls = (run ? cellsOf(world, run) : [cell]).flatMap((each) => borderPulls(world, each));
  return [...new Set(pulls.flatMap(({ alignment, band }) => (alignment === wanted ? (band ?? []) : [])))];
}

export function turnToward(now: number, wanted: number): Turn {
  return mismatch(now + 1, wanted) <= mismatch(now - 1, wanted) ? 1 : -1;
}

/** The first of equals wins. */
function strongest(pulls: readonly Pull[]): number | undefined {
  return pulls.toSorted((a, b) => b.weight - a.weight)[0]?.alignment;
}

/** From the nearest weave on each side, within `reach`. */
function sidePulls(world: World, cell: number, reach: number): Pull[] {
  const { phase, alignment } = world.Cell;
  return [-1, 1].flatMap((turn) => {
    const steps = Array.from({ length: reach }, (_, step) => beside(world, cell, turn * (step + 1)));
    const near = steps.find((each) => phase[each] === Phase.Weave);
    return near === undefined ? [] : { alignment: alignment[near], weight: likeFrom(world, near, turn) };
  });
}

function borderPulls(world: World, cell: number): Pull[] {
  const { phase, alignment } = world.Cell;
  const { offset } = world.Band;
  const above = outward(world, cell);
  const across = [
    [above, offset[bandOf(world, above)]],
    [inward(world, cell), -offset[bandOf(world, cell)]],
  ];
  return across
    .filter(([near]) => phase[near] === Phase.Weave)
    .map(([near, carried]) => ({
      alignment: wrap(alignment[near] + carried, ALIGNMENTS),
      weight: likeFrom(world, near, -1) + likeFrom(world, near, 1) - 1,
      band: bandOf(world, near),
    }));
}

/** How many like cells of weave lie in a row, from `first` on. */
function likeFrom(world: World, first: number, turn: number): number {
  const { phase, alignment } = world.Cell;
  let length = 1;
  for (; length < world.shape.columns; length++) {
    const next = beside(world, first, turn * length);
    if (phase[next] !== Phase.Weave || alignment[next] !== alignment[first]) break;
  }
  return length;
}

/** Carries the nearest weave's alignment here, through the offsets if it lies in an outer band. */
function distantAlignment(world: World, cell: number): number {
  const { phase, alignment } = world.Cell;
  let [from, carried] = [cell, 0];
  for (let climbed = 0; climbed < world.shape.bands; climbed++) {
    for (let steps = 0; steps <= world.shape.columns / 2; steps++) {
      const near = [beside(world, from, steps), beside(world, from, -steps)].find(
        (each) => each !== cell && phase[each] === Phase.Weave,
      );
      if (near !== undefined) return wrap(alignment[near] + carried, ALIGNMENTS);
    }
    carried += world.Band.offset[outerBand(world, bandOf(world, from))];
    from = outward(world, from);
  }
  return 0;
}
