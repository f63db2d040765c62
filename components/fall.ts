import { bandOf } from './geometry.ts';
import { lawsAt } from './phases.ts';
import { Phase } from './stores.ts';
import { stretchAt } from './stretches.ts';
import { inward, outward } from './topology.ts';
import { type World, watchers } from './world.ts';

/** Where a spring's drops go, as the bands now stand. */
export interface Fall {
  /** The open cells that they pass through, after the spring's own. */
  readonly cells: readonly number[];
  /** How many of those come before the seam. In the rest the fall is torrent. */
  readonly rain: number;
  /** The cell that stops them; or the last that they reach, if they land on nothing. */
  readonly end: number;
  /** Whether they arrive as torrent. */
  readonly torrent: boolean;
  /** An `eye` is a gaze struck in its watcher's own column, which closes it. A `stopped` spring is covered or frozen. */
  readonly lands: 'weave' | 'storm' | 'eye' | 'gaze' | 'nothing' | 'stopped';
}

/** The cell that a drop in `cell` is heading for. */
export function downpour(world: World, cell: number): number {
  return lawsAt(world, cell).rainClimbs ? outward(world, cell) : inward(world, cell);
}

export function isOverSeam(world: World, from: number, to: number): boolean {
  return bandOf(world, from) === world.shape.seamBand && bandOf(world, to) === 0;
}

/** Whether a drop can go no further: it is torrent at the seam again, or the open cell ahead would send it back. */
export function runsOut(world: World, drop: number, torrent: boolean): boolean {
  const below = downpour(world, drop);
  if (torrent && isOverSeam(world, drop, below)) return true;
  return (
    world.Cell.phase[below] < Phase.Weave && !world.Cell.frozen[below] && downpour(world, below) === drop
  );
}

export function fallFrom(world: World, spring: number): Fall {
  const { phase, frozen } = world.Cell;
  const cells: number[] = [];
  let [rain, torrent] = [0, false];
  const ending = (lands: Fall['lands'], end: number): Fall => ({ cells, rain, end, torrent, lands });
  if (frozen[spring] || phase[spring] >= Phase.Weave) return ending('stopped', spring);
  for (let drop = spring; ; ) {
    const below = downpour(world, drop);
    if (runsOut(world, drop, torrent)) return ending('nothing', drop);
    torrent ||= isOverSeam(world, drop, below);
    if (frozen[below]) return ending(watcherStruckAt(world, below) === undefined ? 'gaze' : 'eye', below);
    if (phase[below] >= Phase.Weave) return ending(phase[below] === Phase.Weave ? 'weave' : 'storm', below);
    cells.push(below);
    if (!torrent) rain++;
    drop = below;
  }
}

/** The watcher that a drop on this frozen cell closes. */
export function watcherStruckAt(world: World, cell: number): number | undefined {
  return watchers(world).find((watcher) => [cell, inward(world, cell)].includes(world.Watcher.cell[watcher]));
}

/** How many bands have springs whose fall can strike a gaze in this one, as rain or as torrent. */
export function skyOverGaze(world: World, band: number): number {
  const { bands, seamBand } = world.shape;
  let sky = 0;
  for (let back = 1; back < bands; back++) {
    const from = (band - back + bands) % bands;
    if (world.Band.laws[from].rainClimbs) break;
    // The gaze covers the next band out, and the last band has no springs.
    if (back > 1 && from !== seamBand) sky++;
  }
  return sky;
}

/** How many bands outside this one have springs whose rain can reach it: all, unless rain climbs in one of them. */
export function skyOver(world: World, band: number): number {
  let sky = 0;
  while (sky < band && !world.Band.laws[band - sky - 1].rainClimbs) sky++;
  return sky;
}

/** What a fall does where it lands. One that `fills` a run too short to pay will in the end make a storm of it. */
export type FallEffect = 'pays' | 'fills' | 'bites' | 'closes' | 'lost';

export function effectOf(world: World, { lands, end, torrent }: Fall): FallEffect {
  if (lands === 'eye') return 'closes';
  if (torrent && (lands === 'weave' || lands === 'storm')) return 'bites';
  if (lands !== 'weave') return 'lost';
  return (stretchAt(world, end)?.length ?? 0) >= lawsAt(world, end).arcLength ? 'pays' : 'fills';
}
