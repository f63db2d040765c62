import { downpour, isOverSeam, runsOut } from '../components/fall.ts';
import { ALIGNMENTS, bandOf, beside, CELL_LIMIT, NOWHERE } from '../components/geometry.ts';
import { shear } from '../components/momentum.ts';
import { report } from '../components/news.ts';
import { lawsAt } from '../components/phases.ts';
import { drawBelow } from '../components/random.ts';
import { Phase, Touch } from '../components/stores.ts';
import { cellsOf, meanCharge, type Stretch, stretchAt } from '../components/stretches.ts';
import { reaches } from '../components/threshold.ts';
import { cells, type World } from '../components/world.ts';
import { becomeHaze, becomeRain, becomeVortex, becomeWeave, erode, starve, tear } from './phase-changes.ts';
import { soak } from './soak.ts';

// A reused buffer: 1 where the drop in a cell has already moved this tick.
const fallen = new Uint8Array(CELL_LIMIT);

export function fallRain(world: World): void {
  fallen.fill(0);
  for (const cell of cells(world)) if (world.Cell.phase[cell] === Phase.Rain) fall(world, cell);
  if (!world.rules.rainDries && !isCalm(world, 0)) spillFlood(world);
}

function isCalm(world: World, band: number): boolean {
  return !reaches(shear(world, band), world.Band.laws[band].settleShear);
}

/**
 * Torrent piles up when it cannot settle at the seam. Any beyond `floodCharge` settles where it is, if shear is under
 * `floodShear`.
 */
function spillFlood(world: World): void {
  const { torrent, frozen, charge } = world.Cell;
  const torrents = cells(world).filter((cell) => torrent[cell] && !frozen[cell]);
  let aloft = torrents.reduce((sum, cell) => sum + charge[cell], 0);
  for (const cell of torrents) {
    if (reaches(world.rules.floodCharge, aloft)) return;
    if (reaches(shear(world, bandOf(world, cell)), world.rules.floodShear)) continue;
    aloft -= charge[cell];
    settle(world, cell);
  }
}

function fall(world: World, start: number): void {
  if (fallen[start]) return;
  fallen[start] = 1;
  const speed = world.Cell.torrent[start] ? lawsAt(world, start).torrentSpeed : 1;
  let drop = start;
  for (let step = 0; step < speed && drop !== NOWHERE; step++) drop = fallOneBand(world, drop);
}

/** Returns where the drop is now, or NOWHERE if it has stopped or is gone. */
function fallOneBand(world: World, drop: number): number {
  const { phase, frozen, touch } = world.Cell;
  const below = downpour(world, drop);
  if (world.rules.rainDries && !frozen[drop] && runsOut(world, drop, world.Cell.torrent[drop] === 1)) {
    becomeHaze(world, drop);
    return NOWHERE;
  }
  if (frozen[drop] || frozen[below]) {
    touch[frozen[drop] ? drop : below] = Touch.Struck;
    if (world.rules.rainDries) becomeHaze(world, drop);
    return NOWHERE;
  }
  // The drop ahead goes first, so that a column of rain falls as one. Head on, it may settle on this one.
  if (phase[below] === Phase.Rain) fall(world, below);
  if (phase[drop] !== Phase.Rain) return NOWHERE;

  const target = drawnAside(world, below);
  touch[drop] = Touch.Stirred;
  touch[target] = Touch.Stirred;
  return land(world, drop, target);
}

/** A drop that would miss the fabric near a vortex is drawn into the vortex. */
function drawnAside(world: World, below: number): number {
  const { phase, frozen } = world.Cell;
  if (phase[below] >= Phase.Weave) return below;
  for (let distance = 1; distance <= lawsAt(world, below).vortexReach; distance++) {
    for (let steps = -distance; steps <= distance; steps += 2 * distance) {
      const near = beside(world, below, steps);
      if (phase[near] === Phase.Vortex && !frozen[near]) return near;
    }
  }
  return below;
}

function land(world: World, drop: number, target: number): number {
  const { phase, charge } = world.Cell;
  const wasTorrent = world.Cell.torrent[drop] === 1;
  const crossesSeam = isOverSeam(world, drop, target);
  const torrent = wasTorrent || crossesSeam;

  if (phase[target] >= Phase.Weave) {
    becomeHaze(world, drop);
    if (torrent) bite(world, target);
    else feed(world, target);
    return NOWHERE;
  }
  const onRain = phase[target] === Phase.Rain;
  const settles = !world.rules.rainDries && (onRain || (wasTorrent && crossesSeam));
  if (settles && isCalm(world, bandOf(world, target))) {
    becomeHaze(world, drop);
    settle(world, target);
    return NOWHERE;
  }
  if (onRain) return NOWHERE;

  const carried = crossesSeam ? lawsAt(world, target).torrentCharge : charge[drop];
  becomeHaze(world, drop, charge[target]);
  becomeRain(world, target, carried, torrent);
  fallen[target] = 1;
  fallen[drop] = 0;
  return target;
}

function feed(world: World, cell: number): void {
  const { phase, charge } = world.Cell;
  const { vortexFeed, rainCharge, fullCharge } = lawsAt(world, cell);
  const full = world.rules.wholeRuns && reaches(charge[cell], fullCharge) && stretchAt(world, cell);
  if (full && reaches(meanCharge(world, full), fullCharge)) {
    boil(world, cell, full);
    return;
  }
  const gift = phase[cell] === Phase.Vortex ? vortexFeed : rainCharge;
  charge[cell] = Math.min(1, charge[cell] + gift);
  report(world, 'fed', cell, 1, 0, gift);
}

/** The storm takes the run's spare charge with it, so that one run makes one storm. */
function boil(world: World, cell: number, run: Stretch): void {
  const { fullCharge, wovenCharge, stormLength } = lawsAt(world, cell);
  for (const each of cellsOf(world, run)) world.Cell.charge[each] = wovenCharge;
  becomeVortex(world, cell, fullCharge * Math.min(1, run.length / stormLength));
  report(world, 'storm', cell);
}

function bite(world: World, cell: number): void {
  const { torrentCharge, tearDrops, erosion } = lawsAt(world, cell);
  const isVortex = world.Cell.phase[cell] === Phase.Vortex;
  report(world, 'bitten', cell, 1, 0, torrentCharge * (isVortex ? 1 : erosion));
  if (isVortex) starve(world, cell, torrentCharge);
  else if (tearDrops > 0 && soak(world, cell, Math.ceil(tearDrops / erosion))) tear(world, cell);
  else erode(world, cell, torrentCharge);
}

/** Turns a cell into wild weave, aligned with a neighbour if it has one. */
function settle(world: World, cell: number): void {
  const { phase, alignment } = world.Cell;
  const neighbour = [beside(world, cell, -1), beside(world, cell, 1)].find(
    (side) => phase[side] === Phase.Weave,
  );
  const chosen = neighbour === undefined ? drawBelow(world.Tunnel, ALIGNMENTS) : alignment[neighbour];
  becomeWeave(world, cell, lawsAt(world, cell).wildCharge, chosen);
  report(world, 'settled', cell);
}
