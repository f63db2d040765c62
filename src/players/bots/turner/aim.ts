import {
  bandOf,
  beside,
  columnOf,
  innerBand,
  NOWHERE,
  outerBand,
  wrap,
} from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { lens, type World } from '../../../../components/world.ts';

// Where falls would land with the bands at other positions. It is what `fallFrom` would say there, without a copy of
// the world, since a bot asks it thousands of times.

const Mark = { Solid: 1, Watcher: 2, OwnGaze: 4, GazeOutward: 8, GazeInward: 16 } as const;

/** What can stop a drop, by cell. Every mark stays with its cell when a band turns. */
export type Obstacles = Uint8Array;

/** `planned` are cells to treat as if they were already woven. */
export function obstaclesOf(world: World, eyes: readonly number[], planned: readonly number[]): Obstacles {
  const { phase } = world.Cell;
  const obstacles = new Uint8Array(world.shape.cellEnd);
  for (let cell = 0; cell < obstacles.length; cell++)
    if (phase[cell] >= Phase.Weave) obstacles[cell] = Mark.Solid;
  for (const cell of planned) obstacles[cell] = Mark.Solid;
  for (const origin of [...eyes, world.Lens.cell[lens(world)]]) {
    if (origin === NOWHERE) continue;
    for (let steps = -2; steps <= 2; steps++)
      obstacles[beside(world, origin, steps)] |= Mark.GazeOutward | (Math.abs(steps) < 2 ? Mark.OwnGaze : 0);
    obstacles[origin] |= Mark.GazeInward | (eyes.includes(origin) ? Mark.Watcher : 0);
  }
  return obstacles;
}

/** `Band.shift` as it will be once `band` has turned by `columns`. */
export function shiftsAfter(world: World, band: number, columns: number): number[] {
  const { shift } = world.Band;
  const shifts: number[] = [];
  const outer = outerBand(world, band);
  for (let each = 0; each < world.shape.bands; each++) {
    const change = each === band ? columns : each === outer ? -columns : 0;
    shifts.push(wrap(shift[each] + change, world.shape.columns));
  }
  return shifts;
}

export interface Landing {
  /** The fabric that it lands on, or the cell of the eye that it shuts. */
  readonly cell: number;
  readonly torrent: boolean;
  readonly shuts: boolean;
}

/** The cell that faces `cell` in the next band in, or with a `way` of -1 the next band out. */
function facing(world: World, shifts: readonly number[], cell: number, way: number): number {
  const { firstCell, columns } = world.shape;
  const from = bandOf(world, cell);
  const to = way > 0 ? innerBand(world, from) : outerBand(world, from);
  const column = columnOf(world, cell) + (way > 0 ? shifts[from] : columns - shifts[to]);
  return firstCell + to * columns + (column < columns ? column : column - columns);
}

/** Undefined if the fall does nothing. */
export function landingOf(
  world: World,
  obstacles: Obstacles,
  shifts: readonly number[],
  spring: number,
): Landing | undefined {
  const { laws } = world.Band;
  const way = laws[bandOf(world, spring)].rainClimbs ? -1 : 1;
  let behind = facing(world, shifts, spring, -way);
  let torrent = false;
  for (let cell = spring; ; ) {
    const ahead = facing(world, shifts, cell, way);
    const outer = way > 0 ? behind : ahead;
    const inner = way > 0 ? ahead : behind;
    if (
      obstacles[cell] & Mark.OwnGaze ||
      obstacles[inner] & Mark.GazeOutward ||
      obstacles[outer] & Mark.GazeInward
    ) {
      const struck =
        obstacles[cell] & Mark.Watcher ? cell : obstacles[inner] & Mark.Watcher ? inner : NOWHERE;
      return struck === NOWHERE || cell === spring ? undefined : { cell: struck, torrent, shuts: true };
    }
    if (obstacles[cell] & Mark.Solid) return cell === spring ? undefined : { cell, torrent, shuts: false };
    if (laws[bandOf(world, cell)].rainClimbs !== way < 0) return undefined;
    if (way > 0 && bandOf(world, cell) === world.shape.seamBand) {
      if (torrent) return undefined;
      torrent = true;
    }
    behind = cell;
    cell = ahead;
  }
}

/** How many of the bands over `cell` a fall could come straight down through. */
export function clearOver(
  world: World,
  obstacles: Obstacles,
  shifts: readonly number[],
  cell: number,
): number {
  const { bands } = world.shape;
  let clear = 0;
  for (let over = facing(world, shifts, cell, -1); clear < bands && obstacles[over] === 0; clear++)
    over = facing(world, shifts, over, -1);
  return clear;
}

/** How far clockwise a spring's band must turn to bring its fall over `cell`. Only an eye is worth a torrent. */
export function columnsTo(world: World, spring: number, cell: number, isEye: boolean): number | undefined {
  const { laws, shift } = world.Band;
  const { bands, columns } = world.shape;
  const [from, to] = [bandOf(world, spring), bandOf(world, cell)];
  // An eye's gaze covers the next band out, and would freeze a spring there.
  if (wrap(to - from, bands) < (isEye ? 2 : 1) || (to < from && !isEye)) return undefined;
  let column = columnOf(world, spring);
  for (let band = from; band !== to; band = innerBand(world, band)) {
    if (laws[band].rainClimbs) return undefined;
    column += shift[band];
  }
  return wrap(columnOf(world, cell) - column, columns);
}
