import { type Chain, chainsThrough, hasVoice, isHelix } from '../../../components/chain.ts';
import { bandOf, beside, cellAt, innerBand } from '../../../components/geometry.ts';
import { inwardLink, isFabric, Link, sideLink } from '../../../components/links.ts';
import { slip } from '../../../components/momentum.ts';
import type { NewsKind } from '../../../components/news.ts';
import { Phase } from '../../../components/stores.ts';
import { cellsOf, stretches } from '../../../components/stretches.ts';
import { reaches } from '../../../components/threshold.ts';
import { inward, outward } from '../../../components/topology.ts';
import { bands, cells, type World } from '../../../components/world.ts';

// Why something stopped, found by setting a world beside what it was a tick before.

export type CauseKind =
  'spent' | 'bitten' | 'worn' | 'frozen' | 'stormed' | 'snap' | 'untrue' | 'slid' | 'strained' | 'dim';

export interface Cause {
  readonly kind: CauseKind;
  readonly cell: number;
}

/** A cell on a walk along links, and how many bands further in than the start it lies. */
interface Step {
  readonly cell: number;
  readonly depth: number;
  readonly start: number;
  readonly from?: Step;
}

/** The chain that is a helix, or else any that is closed. */
export function closedChain(world: World): Chain | undefined {
  const { seamBand, columns } = world.shape;
  const seam = Array.from({ length: columns }, (_, column) => cellAt(world, seamBand, column));
  const crossings = seam.filter((cell) => inwardLink(world, cell) === Link.Conductive);
  const closed = chainsThrough(world, crossings).filter((chain) => chain.closed);
  return closed.find((chain) => isHelix(world, chain)) ?? closed[0];
}

/** Why the chain that was closed `before` is open, or has lost a voice, `after`. Undefined if neither is so. */
export function whyBroken(before: World, after: World): Cause | undefined {
  const was = closedChain(before);
  if (!was) return undefined;
  const still = chainsThrough(after, was.cells).find((chain) => chain.closed);
  if (!still) return whyCut(before, after, loopThrough(before, was.cells[0]));
  const band = bands(after).find((each) => hasVoice(before, was, each) && !hasVoice(after, still, each));
  if (band === undefined || !after.rules.voices) return undefined;
  const { voiceCharge, voiceLength } = before.Band.laws[band];
  const [voice] = stretches(before, band, voiceCharge)
    .filter(({ first }) => was.cells.includes(first))
    .sort((a, b) => b.length - a.length);
  const row = cellsOf(before, voice);
  const split = whySplit(after, row);
  if (split) return split;
  const sings = stretches(after, band, voiceCharge).some(
    ({ first, length }) =>
      length >= voiceLength && row.includes(beside(after, first, Math.floor(length / 2))),
  );
  const bitten = row.find((cell) => happened(after, 'bitten', cell));
  if (!sings)
    return bitten === undefined
      ? { kind: 'dim', cell: dimmest(after, row) }
      : { kind: 'bitten', cell: bitten };
  // A voice that is whole has been cut off from the loop.
  const joined = walk(before, [still.cells.find((cell) => was.cells.includes(cell)) ?? was.cells[0]]);
  return whyCut(before, after, pathTo(joined.seen.get(voice.first)));
}

/** What has parted a row that was one stretch, if anything has. */
export function whySplit(after: World, row: readonly number[]): Cause | undefined {
  const lost = row.find((cell) => after.Cell.phase[cell] !== Phase.Weave || after.Cell.frozen[cell]);
  if (lost !== undefined) return whyLost(after, lost);
  const parted = row.slice(0, -1).find((cell) => sideLink(after, cell) !== Link.Conductive);
  return parted === undefined ? undefined : whyUntrue(after, parted, beside(after, parted, 1));
}

/** What became of a cell that was weave or a vortex. */
export function whyLost(after: World, cell: number): Cause {
  if (happened(after, 'spent', cell)) return { kind: 'spent', cell };
  if (after.Cell.frozen[cell] && after.Cell.phase[cell] >= Phase.Weave) return { kind: 'frozen', cell };
  if (after.Cell.phase[cell] === Phase.Vortex) return { kind: 'stormed', cell };
  return { kind: happened(after, 'bitten', cell) ? 'bitten' : 'worn', cell };
}

export function dimmest(world: World, row: readonly number[]): number {
  const { charge } = world.Cell;
  return row.reduce((least, cell) => (charge[cell] < charge[least] ? cell : least));
}

/** Why a link across a border, from `outer` to `inner`, no longer conducts. */
function whyParted(after: World, outer: number, inner: number): Cause {
  const band = bandOf(after, outer);
  if (inward(after, outer) !== inner) return { kind: 'slid', cell: outer };
  const fast = reaches(Math.abs(slip(after, band)), after.Band.borderLaws[band].strainSlip);
  return fast ? { kind: 'strained', cell: outer } : whyUntrue(after, outer, inner);
}

/** A snap is reported as the whole run that turned; or, cell by cell, at one end of its link, and turns either end. */
function whyUntrue(after: World, ...ends: number[]): Cause {
  const snapped = ends.find((cell) =>
    (after.rules.wholeSnaps ? [cell] : [cell, beside(after, cell, -1), outward(after, cell)]).some((near) =>
      happened(after, 'snap', near),
    ),
  );
  const combed = ends.find((cell) => happened(after, 'combed', cell));
  return snapped === undefined
    ? { kind: 'untrue', cell: combed ?? ends[0] }
    : { kind: 'snap', cell: snapped };
}

function happened(world: World, kind: NewsKind, cell: number): boolean {
  return world.news.some(
    (news) => news.kind === kind && cellsOf(world, { first: news.cell, length: news.length }).includes(cell),
  );
}

/** Follows what was an unbroken path to the first place that the fabric can no longer get past, by any way round. */
function whyCut(before: World, after: World, path: readonly Step[]): Cause | undefined {
  const { seen } = walk(after, cells(after));
  const left = path.filter(({ cell }) => isFabric(after, cell));
  for (const [index, to] of left.entries()) {
    const from = left[Math.max(0, index - 1)];
    const [a, b] = [seen.get(from.cell), seen.get(to.cell)];
    if (a && b && a.start === b.start && b.depth - a.depth === to.depth - from.depth) continue;
    const lost = path[path.indexOf(from) + 1];
    if (lost !== to) return whyLost(after, lost.cell);
    if (to.depth === from.depth) return whyUntrue(after, from.cell, to.cell);
    const inwards = bandOf(before, to.cell) === innerBand(before, bandOf(before, from.cell));
    return inwards ? whyParted(after, from.cell, to.cell) : whyParted(after, to.cell, from.cell);
  }
  // What is left hangs together, so the loss is at an end of the path.
  const lost = path.find(({ cell }) => !isFabric(after, cell));
  return lost && whyLost(after, lost.cell);
}

/** A path from `start` round the tunnel and back to it. */
function loopThrough(world: World, start: number): Step[] {
  const [there, back] = walk(world, [start]).meeting ?? [];
  if (!there || !back) return [];
  const lap = there.depth - back.depth;
  const home = pathTo(back).reverse().slice(1);
  return [...pathTo(there), ...home.map((step) => ({ ...step, depth: step.depth + lap }))];
}

function pathTo(step: Step | undefined): Step[] {
  return step ? [...pathTo(step.from), step] : [];
}

/** Walks conductive links from each start. `meeting` is the first cell to be reached at two depths. */
function walk(world: World, starts: readonly number[]): { seen: Map<number, Step>; meeting?: Step[] } {
  const seen = new Map<number, Step>();
  let meeting: Step[] | undefined;
  for (const start of starts) {
    if (seen.has(start) || !isFabric(world, start)) continue;
    const queue: Step[] = [{ cell: start, depth: 0, start }];
    seen.set(start, queue[0]);
    for (const from of queue) {
      for (const [cell, down] of conductingFrom(world, from.cell)) {
        const [step, known] = [{ cell, depth: from.depth + down, start, from }, seen.get(cell)];
        if (known && known.depth !== step.depth) meeting ??= [step, known];
        if (known) continue;
        seen.set(cell, step);
        queue.push(step);
      }
    }
  }
  return { seen, meeting };
}

function conductingFrom(world: World, cell: number): [to: number, down: number][] {
  const [behind, above] = [beside(world, cell, -1), outward(world, cell)];
  const links: [Link, number, number][] = [
    [inwardLink(world, cell), inward(world, cell), 1],
    [inwardLink(world, above), above, -1],
    [sideLink(world, cell), beside(world, cell, 1), 0],
    [sideLink(world, behind), behind, 0],
  ];
  return links.filter(([link]) => link === Link.Conductive).map(([, to, down]) => [to, down]);
}

export function stormOfHelix(world: World): number | undefined {
  return closedChain(world)?.cells.find((cell) => world.Cell.phase[cell] === Phase.Vortex);
}
