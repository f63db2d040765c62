import {
  bandOf,
  beside,
  cellAt,
  columnOf,
  innerBand,
  NOWHERE,
  outerBand,
  wrap,
} from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { lens, type World } from '../../../../components/world.ts';
import type { Landmarks } from './voices.ts';

// Where falls would land with the bands at other positions. It is what `fallFrom` would say there, without a copy of
// the world, since a bot asks it thousands of times.

const Mark = { Solid: 1, Watcher: 2, OwnGaze: 4, GazeOutward: 8, GazeInward: 16 } as const;

/** What can stop a drop, by cell. Every mark stays with its cell when a band turns. */
export type Obstacles = Uint8Array;

/** `site` is a cell to treat as if it were already woven. */
export function obstaclesOf(world: World, marks: Landmarks, site = NOWHERE): Obstacles {
  const obstacles = world.Cell.phase.map((phase, cell) =>
    phase >= Phase.Weave || cell === site ? Mark.Solid : 0,
  );
  for (const origin of [...marks.watchers, world.Lens.cell[lens(world)]]) {
    if (origin === NOWHERE) continue;
    for (let steps = -2; steps <= 2; steps++)
      obstacles[beside(world, origin, steps)] |= Mark.GazeOutward | (Math.abs(steps) < 2 ? Mark.OwnGaze : 0);
    obstacles[origin] |= Mark.GazeInward | (marks.watchers.includes(origin) ? Mark.Watcher : 0);
  }
  return obstacles;
}

export interface Landing {
  /** The fabric that it lands on, or the cell of the watcher that it closes. */
  readonly cell: number;
  readonly torrent: boolean;
  readonly closes: boolean;
}

/** The cell that faces `cell` in the next band in, or with a `way` of -1 the next band out. */
function facing(world: World, positions: readonly number[], cell: number, way: number): number {
  const { seamBand, seamShift } = world.shape;
  const from = bandOf(world, cell);
  const to = way > 0 ? innerBand(world, from) : outerBand(world, from);
  const twist = (way > 0 ? from : to) === seamBand ? way * seamShift : 0;
  return cellAt(world, to, columnOf(world, cell) + positions[from] - positions[to] + twist);
}

/** How many bands down a spring's fall `cell` is, or 0 if the fall cannot get there. Only an eye is worth a torrent. */
export function depthOf(world: World, spring: number, cell: number): number {
  const { laws } = world.Band;
  const { bands } = world.shape;
  const [from, to] = [bandOf(world, spring), bandOf(world, cell)];
  if (laws[from].rainClimbs) return Number(to === from - 1);
  const depth = to > from || world.Cell.frozen[cell] ? wrap(to - from, bands) : 0;
  for (let step = 1; step < depth; step++) if (laws[(from + step) % bands].rainClimbs) return 0;
  return depth;
}

/** How far clockwise the band of `spring` must turn to bring its fall over `cell`, by the shorter way. */
export function columnsTo(world: World, positions: readonly number[], spring: number, cell: number): number {
  const { columns, seamShift } = world.shape;
  const [from, to] = [bandOf(world, spring), bandOf(world, cell)];
  const twist = to < from && !world.Band.laws[from].rainClimbs ? seamShift : 0;
  const apart = columnOf(world, cell) + positions[to] - columnOf(world, spring) - positions[from] - twist;
  return wrap(apart + columns / 2, columns) - columns / 2;
}

/** Undefined if the fall does nothing. */
export function landingOf(
  world: World,
  obstacles: Obstacles,
  positions: readonly number[],
  spring: number,
): Landing | undefined {
  const { laws } = world.Band;
  const way = laws[bandOf(world, spring)].rainClimbs ? -1 : 1;
  let [behind, cell, torrent] = [facing(world, positions, spring, -way), spring, false];
  for (;;) {
    const ahead = facing(world, positions, cell, way);
    const [outer, inner] = way > 0 ? [behind, ahead] : [ahead, behind];
    if (
      obstacles[cell] & Mark.OwnGaze ||
      obstacles[inner] & Mark.GazeOutward ||
      obstacles[outer] & Mark.GazeInward
    ) {
      const struck =
        obstacles[cell] & Mark.Watcher ? cell : obstacles[inner] & Mark.Watcher ? inner : NOWHERE;
      return struck === NOWHERE || cell === spring ? undefined : { cell: struck, torrent, closes: true };
    }
    if (obstacles[cell] & Mark.Solid) return cell === spring ? undefined : { cell, torrent, closes: false };
    if (laws[bandOf(world, cell)].rainClimbs !== way < 0) return undefined;
    if (way > 0 && bandOf(world, cell) === world.shape.seamBand) {
      if (torrent) return undefined;
      torrent = true;
    }
    behind = cell;
    cell = ahead;
  }
}
