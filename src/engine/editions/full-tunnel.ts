import { fallFrom, skyOverGaze } from '../../../components/fall.ts';
import { ALIGNMENTS, beside, cellAt, wrap } from '../../../components/geometry.ts';
import { lawsAt } from '../../../components/phases.ts';
import { drawBelow, drawFrom } from '../../../components/random.ts';
import { Phase } from '../../../components/stores.ts';
import { cellsOf, stretchAt } from '../../../components/stretches.ts';
import { inward, outward } from '../../../components/topology.ts';
import { bands, springs, type World } from '../../../components/world.ts';
import { derive } from '../../../systems/derive.ts';
import { castGaze } from '../../../systems/gazes.ts';
import { addSpring } from '../../../systems/matter-springs.ts';
import { becomeHaze, becomeVortex, becomeWeave } from '../../../systems/phase-changes.ts';
import { spawnWatcher } from '../../../systems/spawn.ts';

type Lengths = readonly [least: number, most: number];

/** The lengths of each kind of run. Those by a watcher are longer, so that closing it is worth a fall. */
const SCRAP = [2, 4] as const;
const BROKEN = [8, 10] as const;
const BY_SLEEPER = [6, 7] as const;
const GUARDED = [8, 10] as const;
const GIANT = [10, 12] as const;
const GUARDED_GIANT = [15, 17] as const;
/** The cells that a sleeping storm takes up beyond its scrap: a gap of up to two, itself, its watcher and the gaze. */
const SLEEPER_ROOM = 5;
/** No spring harms an untouched tunnel in this many ticks. */
const GRACE_TICKS = 20;

/** Deals wild weave, watchers, sleeping vortices and springs. Changing the order of the draws would change every world. */
export function dealFullTunnel(world: World): void {
  const { Band, Tunnel, rules, shape } = world;
  let owed = shape.torsion;
  for (const band of bands(world)) {
    Band.offset[band] = band === shape.seamBand ? wrap(owed, ALIGNMENTS) : drawBelow(Tunnel, ALIGNMENTS);
    owed -= Band.offset[band];
  }
  Tunnel.thread = rules.openingThread;
  derive(world);
  dealWeave(world);
  dealSprings(world);
}

function dealWeave(world: World): void {
  const { Band, rules, shape } = world;
  const laid = bands(world).map(() => 0);
  function deal(band: number, lay: (world: World, band: number) => void): void {
    lay(world, band);
    laid[band]++;
  }
  const others = shuffled(world, bands(world).slice(0, -1));
  deal(shape.seamBand, () => layRun(world, shape.seamBand, Math.min(rules.openingArc, shape.columns / 2)));
  // No fall passes a band where rain climbs, so the giant goes there to catch what the home arc cannot.
  const giant = others.find((band) => Band.laws[band].rainClimbs) ?? others[0];
  deal(giant, () =>
    rules.guardedGiant
      ? layGuardedRun(world, giant, GUARDED_GIANT)
      : layRun(world, giant, drawLength(world, GIANT)),
  );
  // Each other band is built round one thing: a sleeping storm, a guarded run or a broken one.
  const unlaid = (): number[] => others.filter((band) => laid[band] === 0);
  const reached = (): number[] => unlaid().filter((band) => skyOverGaze(world, band) >= 2);
  const between = (least: number, most: number): number =>
    rules.variedOpenings ? drawLength(world, [least, most]) : most;
  for (const band of reached().slice(0, between(0, rules.openingSleepers))) deal(band, laySleeper);
  // Devout bands are guarded first.
  const guarded = reached().sort((a, b) => Band.laws[a].stillTicks - Band.laws[b].stillTicks);
  for (const band of guarded.slice(0, between(Math.ceil(rules.openingGuards / 3), rules.openingGuards)))
    deal(band, layGuardedRun);
  for (const band of unlaid()) deal(band, layBrokenRun);
  for (let round = 0; round < rules.openingScraps; round++) {
    for (const band of bands(world)) if (laid[band] <= round) deal(band, layScrap);
  }
}

function layScrap(world: World, band: number): void {
  layRun(world, band, drawLength(world, SCRAP));
}

/** Two scraps, seldom alike, with a gap of up to four between them. */
function layBrokenRun(world: World, band: number): void {
  const run = layRun(world, band, drawLength(world, BROKEN));
  const [gap, width] = [drawLength(world, [2, 4]), drawLength(world, [2, 4])];
  const alignment = drawAlignment(world, band);
  for (const cell of run.slice(0, gap)) world.Cell.alignment[cell] = alignment;
  for (const cell of run.slice(gap, gap + width)) becomeHaze(world, cell);
}

function layGuardedRun(world: World, band: number, lengths: Lengths = GUARDED): void {
  const run = layRun(world, band, drawLength(world, lengths));
  if (run.length > 0) openWatcher(world, run[run.length >> 1]);
}

/** A scrap, then a vortex just beyond one end of it, then the watcher that keeps it asleep. */
function laySleeper(world: World, band: number): void {
  const way = drawFrom(world.Tunnel, [1, -1]);
  const run = layRun(world, band, drawLength(world, BY_SLEEPER), way * SLEEPER_ROOM);
  if (run.length === 0) return;
  const cell = beside(world, run[way > 0 ? run.length - 1 : 0], way * (1 + drawBelow(world.Tunnel, 3)));
  becomeVortex(world, cell, lawsAt(world, cell).fullCharge);
  openWatcher(world, beside(world, cell, way));
}

function openWatcher(world: World, cell: number): void {
  spawnWatcher(world, cell);
  castGaze(world, cell);
}

/**
 * Lays a run that touches nothing, with `room` more clear cells clockwise of it, or counterclockwise if negative.
 * Returns its cells, or none if the band is too crowded.
 */
function layRun(world: World, band: number, length: number, room = 0): number[] {
  const { Cell, Tunnel, rules, shape } = world;
  const isClear = (cell: number): boolean => Cell.phase[cell] === Phase.Haze && !Cell.frozen[cell];
  const fits = (first: number): boolean =>
    cellsOf(world, {
      first: beside(world, first, Math.min(0, room) - 1),
      length: length + Math.abs(room) + 2,
    }).every((cell) => isClear(cell) && isClear(inward(world, cell)) && isClear(outward(world, cell)));
  const places = cellsOf(world, { first: cellAt(world, band, 0), length: shape.columns }).filter(fits);
  if (places.length === 0) return [];
  const run = cellsOf(world, { first: drawFrom(Tunnel, places), length });
  const alignment = drawAlignment(world, band);
  for (const cell of run) becomeWeave(world, cell, rules.openingCharge, alignment);
  return run;
}

/** One of four out of the eight, as seen from band 0, so that some runs agree from the start. */
function drawAlignment({ Band, Tunnel }: World, band: number): number {
  const seen = 2 * drawBelow(Tunnel, 4);
  return Band.offset.slice(0, band).reduce((sum, offset) => sum + offset, seen) % ALIGNMENTS;
}

/** Two springs run from the start, and the first already pays. The rest come one at a time, as they always will. */
function dealSprings(world: World): void {
  const { springEvery, springTicks, springNotice } = world.rules;
  if (springEvery === 0) return;
  addSpring(world, 0, springTicks, (cell) => pays(world, cell));
  if (springTicks > springEvery)
    addSpring(world, 0, springTicks - springEvery, (cell) => isHarmless(world, cell));
  for (let from = springEvery; from <= springNotice; from += springEvery)
    addSpring(world, from, from + springTicks, (cell) => from >= GRACE_TICKS || isHarmless(world, cell));
}

/** The length of the run that a spring here would feed, or 0. */
function lengthFed(world: World, spring: number): number {
  const { lands, end, torrent } = fallFrom(world, spring);
  return (lands === 'weave' && !torrent && stretchAt(world, end)?.length) || 0;
}

function pays(world: World, spring: number): boolean {
  return lengthFed(world, spring) >= world.rules.arcLength;
}

/** It closes no watcher, bites no weave, and feeds nothing that would soon storm: a scrap, or a short run that is fed already. */
function isHarmless(world: World, spring: number): boolean {
  const { lands, end } = fallFrom(world, spring);
  if (lands === 'nothing' || lands === 'gaze' || pays(world, spring)) return true;
  const runOf = (cell: number): number | undefined => stretchAt(world, cell)?.first;
  const fed = springs(world).map((other) => runOf(fallFrom(world, world.Spring.cell[other]).end));
  return lengthFed(world, spring) >= 5 && !fed.includes(runOf(end));
}

function drawLength({ Tunnel }: World, [least, most]: Lengths): number {
  return least + drawBelow(Tunnel, most - least + 1);
}

function shuffled({ Tunnel }: World, items: readonly number[]): number[] {
  const left = [...items];
  return items.map(() => left.splice(drawBelow(Tunnel, left.length), 1)[0]);
}
