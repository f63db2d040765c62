import { skyOver, skyOverGaze } from '../../../../components/fall.ts';
import { bandOf, wrap } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import type { World } from '../../../../components/world.ts';
import { clearOver, columnsTo, type Landing, landingOf, type Obstacles, shiftsAfter } from './aim.ts';
import type { Board } from './board.ts';
import type { Loop } from './loop.ts';
import { isWeave } from './voices.ts';

/** How many times as long the right spring takes to come, for one who may not turn. */
const UNAIMED = 6;

/** A cell that needs a fall: an eye to shut, or a fuse to fill. */
export interface Target {
  readonly cell: number;
  readonly isEye: boolean;
  /** The ticks that a fall must stay on it, and how many of those it has had. */
  readonly dwell: number;
  readonly done: number;
  /** The ticks that it should take with springs that are yet to show. */
  readonly usual: number;
  /** By spring, how far its band must turn to bring it over the cell, if it can. */
  readonly columns: readonly (number | undefined)[];
}

/** The ticks of steady rain that make a storm of one new cell. */
export function ticksToBoil(world: World, cell: number): number {
  const { fullCharge, wovenCharge, rainCharge } = lawsAt(world, cell);
  return Math.max(1, Math.ceil((fullCharge - wovenCharge) / rainCharge)) * world.rules.dropTicks + 1;
}

export function targetOf({ world, style, eyes, springs }: Board, cell: number): Target {
  const { dropTicks, blinkDrops, rainCharge } = world.rules;
  const [band, isEye] = [bandOf(world, cell), eyes.includes(cell)];
  const filled = isWeave(world, cell)
    ? (world.Cell.charge[cell] - lawsAt(world, cell).wovenCharge) / rainCharge
    : 0;
  const rain = skyOver(world, band);
  const sky = isEye ? Math.max(0, rain - 1) + style.torrent * skyOverGaze(world, band) : rain;
  // What has not come about in a long game is likely to be harder than it looks.
  const doubt = 1 + (world.Tunnel.tick - world.Tunnel.dawn) / style.doubting;
  const luck = (style.without.includes('turn') ? UNAIMED : 1) * (isEye ? 1 : style.fusing);
  return {
    cell,
    isEye,
    dwell: isEye ? (blinkDrops - 1) * dropTicks + 1 : ticksToBoil(world, cell),
    done: isEye ? world.Cell.soaked[cell] : filled * dropTicks,
    usual: luck * doubt * (style.aiming + style.shelter / (sky + 0.2)),
    columns: springs.map((spring) => columnsTo(world, spring.cell, cell, isEye)),
  };
}

/** The tunnel after a turn, as far as aiming goes. */
export interface Sky {
  readonly band: number;
  readonly by: number;
  readonly wait: number;
  readonly obstacles: Obstacles;
  readonly shifts: readonly number[];
  /** By spring: where it lands, when it starts to, and whether it has been landing there already. */
  readonly flows: readonly Flow[];
}

interface Flow {
  readonly landing: Landing | undefined;
  readonly from: number;
  readonly until: number;
  readonly steady: boolean;
}

export function skyOf(board: Board, obstacles: Obstacles): Sky {
  return skyAfter(board, { obstacles, flows: [] }, 0, 0, 0);
}

/** The sky once `band` has taken `wait` ticks to turn by `by`. */
export function skyAfter(
  { world, springs }: Board,
  before: Pick<Sky, 'obstacles' | 'flows'>,
  band: number,
  by: number,
  wait: number,
): Sky {
  const { obstacles } = before;
  const shifts = shiftsAfter(world, band, by);
  const flows = springs.map(({ cell, from, until }, index) => {
    const landing = landingOf(world, obstacles, shifts, cell);
    const same = by === 0 || landing?.cell === before.flows[index].landing?.cell;
    return { landing, from: same ? from : Math.max(from, wait), until, steady: same && from === 0 };
  });
  return { band, by, wait, obstacles, shifts, flows };
}

/** The ticks of turning that it takes to bring a fall to a target, and the ticks from now until that can be done. */
interface Aim {
  readonly work: number;
  readonly delay: number;
}

/** About how long a drop is in the air. */
export const FALL_TICKS = 3;

/** The best way to a target. With a `loop`, turning a band out of its place in that counts against it. */
export function aimAt(board: Board, target: Target, sky: Sky, loop?: Loop): Aim {
  const { world, style, springs, paces } = board;
  const { bands, columns } = world.shape;
  const { cell, isEye, dwell, done } = target;
  const under = bandOf(world, cell);
  let best = { work: style.groping * target.usual, delay: target.usual };
  function offer(work: number, delay: number): void {
    if (work + style.waiting * delay < best.work + style.waiting * best.delay) best = { work, delay };
  }
  let clear = -1;
  for (let index = 0; index < springs.length; index++) {
    const { landing, from, until, steady } = sky.flows[index];
    const apart = target.columns[index];
    if (apart === undefined) continue;
    if (landing?.cell === cell && landing.shuts === isEye) {
      const left = steady && done > 0 ? dwell - done - FALL_TICKS : dwell;
      // The bands that it falls through must keep still meanwhile.
      if (from + left <= until)
        offer(style.dwelling * Math.min(left, Math.max(0, from + left - sky.wait)), from + left + FALL_TICKS);
      continue;
    }
    const over = bandOf(world, springs[index].cell);
    const depth = wrap(under - over, bands);
    const now = wrap(
      apart + (sky.band === under ? sky.by : sky.band === over ? -sky.by : 0) + columns,
      columns,
    );
    if (clear < 0) clear = clearOver(world, sky.obstacles, sky.shifts, cell);
    const stops = landing ? wrap(bandOf(world, landing.cell) - over, bands) : depth;
    for (const band of [over, under]) {
      const by = band === over ? now : (columns - now) % columns;
      const blocked = band === over ? clear < depth - 1 : stops < depth || now === 0;
      const turning = paces[band][by] + (blocked ? style.clearing : 0);
      const starts = Math.max(from, sky.wait + turning);
      if (starts + dwell > until) continue;
      const was = band === sky.band ? wrap(sky.by, columns) : 0;
      const harm = loop ? Math.min(paces[band][by], loop[band][(was + by) % columns] - loop[band][was]) : 0;
      offer(style.nudging + style.swinging * (turning + harm), starts + dwell + FALL_TICKS);
    }
  }
  return best;
}
