import { SHOVE_STEPS, type Turn } from '../../../../components/action.ts';
import { bandOf, beside, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import { mismatch } from '../../../../components/links.ts';
import { draw, drawBelow, drawFrom, type Stream } from '../../../../components/random.ts';
import { Phase } from '../../../../components/stores.ts';
import { type Stretch, stretches } from '../../../../components/stretches.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { bands, cells, lens, vortices, type World, watchers } from '../../../../components/world.ts';
import { touching } from './estimate.ts';
import { alignmentsOf, type Guess, type Leg, routeOf, threadFor } from './route.ts';
import type { Trial } from './trial.ts';

// Things that a player might do next. The search draws them in any order and any mix, and keeps what works.

export const drawTurn = (stream: Stream): Turn => (draw(stream) < 0.5 ? 1 : -1);

function arcsOf(world: World): Stretch[] {
  return bands(world).flatMap((band) =>
    stretches(world, band, 0).filter(({ length }) => length >= world.Band.laws[band].arcLength / 2),
  );
}

/** A joint on a vortex, on lone weave, or in the haze near what is woven; and the rest at random. */
export function drawGuess(world: World, stream: Stream): Guess {
  const { phase, alignment } = world.Cell;
  const woven = cells(world).filter((cell) => phase[cell] === Phase.Weave);
  const arcs = arcsOf(world).map(({ first }) => first);
  const anchor = drawFrom(stream, [arcs, woven, cells(world)].find((some) => some.length > 0) ?? []);
  const vortexCells = vortices(world).map((vortex) => world.Vortex.cell[vortex]);
  const lone = woven.filter((cell) => touching(world, cell).every((near) => phase[near] !== Phase.Weave));
  const joints = drawFrom(
    stream,
    [vortexCells, vortexCells, lone, cells(world)].filter((some) => some.length > 0),
  );
  return {
    joint: drawFrom(stream, joints),
    way: drawTurn(stream),
    side: drawTurn(stream),
    anchor: [bandOf(world, anchor), alignment[anchor]],
    salt: drawBelow(stream, 1 << 20),
  };
}

export function lay(trial: Trial, { cells: row, alignment }: Leg): void {
  const { world } = trial;
  for (const cell of row) {
    const place = placeOf(world, cell);
    trial.play(['weave', ...place, alignment]);
    for (;;) {
      const now = world.Cell.alignment[cell];
      const turn = mismatch(now + 1, alignment) < mismatch(now - 1, alignment) ? 1 : -1;
      if (now === alignment || !trial.play(['comb', ...place, turn])) break;
    }
  }
}

function threadForLeg(world: World, { cells: row, alignment }: Leg): number {
  return row.reduce((sum, cell) => sum + threadFor(world, cell, alignment), 0);
}

function layIfAffordable(trial: Trial, leg: Leg): boolean {
  const affordable = threadForLeg(trial.world, leg) <= trial.world.Tunnel.thread;
  if (affordable) lay(trial, leg);
  return affordable;
}

/** Lays all that the helix lacks, if there is a vortex and thread enough. */
export function close(trial: Trial, guess: Guess): boolean {
  const { world } = trial;
  if (world.Cell.phase[guess.joint] !== Phase.Vortex) return false;
  const { legs } = routeOf(world, guess);
  if (legs.reduce((sum, leg) => sum + threadForLeg(world, leg), 0) > world.Tunnel.thread) return false;
  trial.play(['lens']);
  for (const leg of legs) lay(trial, leg);
  return true;
}

/** Lays legs of the route next to those that stand, leaving the joint alone. */
export function build(trial: Trial, guess: Guess, stream: Stream): void {
  const { world } = trial;
  const spared = touching(world, guess.joint);
  const legs = routeOf(world, guess).legs.map((leg) => ({
    ...leg,
    cells: leg.cells.filter((cell) => !spared.includes(cell)),
  }));
  for (;;) {
    const owed = legs.map((leg) => threadForLeg(world, leg));
    const open = legs.filter((_, index) => owed[index] > 0);
    const next = legs.filter(
      (leg, index) =>
        owed[index] > 0 && (owed[index - 1] === 0 || owed[index + 1] === 0 || owed[index] < leg.cells.length),
    );
    if (open.length === 0) return;
    const before = world.Tunnel.thread;
    layIfAffordable(trial, drawFrom(stream, next.length > 0 ? next : open));
    if (world.Tunnel.thread === before) return;
  }
}

/** Lengthens an arc, or starts another in the next band from one of its ends. */
export function branch(trial: Trial, guess: Guess, stream: Stream): void {
  const { world } = trial;
  const arcs = arcsOf(world);
  if (arcs.length === 0) return;
  const { first, length } = drawFrom(stream, arcs);
  const turn = drawTurn(stream);
  const end = turn > 0 ? beside(world, first, length - 1) : first;
  const start = drawFrom(stream, [beside(world, end, turn), inward(world, end), outward(world, end)]);
  const band = bandOf(world, start);
  const along = band === bandOf(world, end);
  const { arcLength } = world.Band.laws[band];
  const row = Array.from({ length: along ? arcLength - (length % arcLength) : arcLength }, (_, step) =>
    beside(world, start, turn * step),
  );
  layIfAffordable(trial, {
    cells: row,
    alignment: along ? world.Cell.alignment[end] : alignmentsOf(world, guess)[band],
  });
}

/** Weaves the joint, glares on it to fill it, and holds the vortex that it becomes. */
export function tend(trial: Trial, { joint }: Guess, stream: Stream): void {
  const { world } = trial;
  trial.play(['weave', ...placeOf(world, joint), 0]);
  const glaring = outward(world, outward(world, joint));
  const spots =
    world.Cell.phase[joint] === Phase.Vortex
      ? [outward(world, joint), joint, inward(world, joint)]
      : [glaring, glaring, outward(world, glaring)];
  if (draw(stream) < 0.7) trial.play(['lens', ...placeOf(world, drawFrom(stream, spots))]);
}

/** Weaves one cell in the way of the torrent that would bite each of these. */
export function shield(trial: Trial, guess: Guess, threatened: readonly number[], stream: Stream): void {
  const { world } = trial;
  const alignments = alignmentsOf(world, guess);
  for (const cell of threatened) {
    let cover = outward(world, cell);
    while (draw(stream) < 0.5) cover = outward(world, cover);
    trial.play(['weave', ...placeOf(world, cover), alignments[bandOf(world, cover)]]);
  }
}

export function liftLens(trial: Trial): void {
  if (trial.world.Lens.cell[lens(trial.world)] !== NOWHERE) trial.play(['lens']);
}

/** The strength nearest to `wanted` that the rules allow, which may be none. */
function strengthNear(world: World, wanted: number): number {
  const steps = world.rules.fineShoves ? SHOVE_STEPS : 1;
  return Math.max(-steps, Math.min(steps, Math.round(wanted * steps))) / steps;
}

export function shove(trial: Trial, band: number, wanted: number): void {
  const { rules, shape } = trial.world;
  // Where bands are turned, a full shove stands for half a lap.
  const strength = rules.turns ? Math.round((wanted * shape.columns) / 2) : strengthNear(trial.world, wanted);
  if (strength) trial.play([rules.turns ? 'turn' : 'shove', band, strength]);
}

/** Brings every band to the pace of the middling one. */
export function calm(trial: Trial): void {
  const { world } = trial;
  const { spin, laws } = world.Band;
  const pace = spin.toSorted()[spin.length >> 1];
  for (const band of bands(world)) shove(trial, band, (0.85 * (pace - spin[band])) / laws[band].shoveSpin);
}

/** One shove: for the vortex's band, against a watcher, or anywhere. */
export function jostle(trial: Trial, { joint }: Guess, stream: Stream): void {
  const { world } = trial;
  const watcherCells = watchers(world).map((watcher) => world.Watcher.cell[watcher]);
  const cell = drawFrom(stream, [
    joint,
    joint,
    joint,
    drawFrom(stream, cells(world)),
    ...watcherCells.slice(0, 2),
  ]);
  const gently = world.rules.fineShoves && !watcherCells.includes(cell);
  shove(
    trial,
    bandOf(world, cell),
    drawTurn(stream) * (gently ? (1 + drawBelow(stream, 2)) / SHOVE_STEPS : 1),
  );
}
