import { cone } from '../../../../components/gaze.ts';
import { bandOf, innerBand, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { bands, eyesOf, type World } from '../../../../components/world.ts';
import { ScratchWorld } from '../../../engine/snapshot/scratch.ts';
import { blinking } from '../../insight/steering.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { isWoven, mend, type Piece, priceOfPiece, thawed } from '../pieces.ts';
import { inCells } from './flight.ts';
import { focusOn, hold, lensCell, parkedVortex, raise, rehearse } from './joint.ts';
import { type Plan, planHelix } from './plan.ts';
import { type Roof, roofOf } from './roof.ts';
import { trim } from './steering.ts';

/** What sets one planner's play apart from another's. */
interface Style {
  /** The share of a band that it roofs before it starts the stair. */
  readonly roofShare: number;
  readonly cellsPerTick: number;
  /** Cells in each arc beyond what a voice needs. */
  readonly spareCells: number;
}

/** A whole ring first, which pays double and lets no torrent start. */
export const ROOF_FIRST: Style = { roofShare: 1, cellsPerTick: 1, spareCells: 1 };
/** Never a ring: each voice that joins raises the pay for the next. */
export const STAIR_FIRST: Style = { ...ROOF_FIRST, roofShare: 0.6 };
/** The least helix that counts, with no limit on moves. */
export const HEADLONG: Style = { roofShare: 0.3, cellsPerTick: Infinity, spareCells: 0 };

/** All that a planner remembers from one tick to the next. */
interface Memory {
  readonly style: Style;
  readonly spare: ScratchWorld;
  readonly roof: Roof;
  plan?: Plan;
  plannedAt: number;
  blinkedAt: number;
  /** The last tick of the ending that it has begun. */
  holdUntil: number;
  /** Rehearsals that have failed with the present vortex. */
  failures: number;
}

type Task = (world: World, playMove: PlayMove, memory: Memory) => string | undefined;

const REPLAN_TICKS = 6;
/** Least ticks from one jolt at the watchers to the next. */
const BLINK_TICKS = 8;
/** Cells' worth of thread for the stitches that join the vortex. */
const RESERVE = 3.5;
/** After this many failed rehearsals it tries the ending anyway. */
const PATIENCE = 12;
/** The same where shoves are coarse, so that a hold cannot be steered and luck seldom wins. */
const COARSE_PATIENCE = 200;
/** It starts on the vortex when it is this many cells short of the whole stair. */
const NEARLY_DONE = 5;
/** It parks a wild vortex once it is at most this many cells short. No sooner, because rain pools on the Lens. */
const WORTH_PARKING = 25;

/** Roofs the seam, builds a stair out from the roof both ways, and closes it through a vortex. */
export function planner(style: Style): Bot {
  let memory: Memory | undefined;
  const bot = {
    aim: 'reading the tunnel',
    move(world: World, playMove: PlayMove): void {
      memory ??= freshMemory(world, style);
      for (const task of TASKS) {
        const aim = task(world, playMove, memory);
        if (aim === undefined) continue;
        bot.aim = aim;
        return;
      }
    },
  };
  return bot;
}

function freshMemory(world: World, style: Style): Memory {
  const { columns } = world.shape;
  const length = Math.max(world.rules.voiceLength + style.spareCells, Math.round(style.roofShare * columns));
  const roof = roofOf(world, Math.min(columns, length));
  const never = -Infinity;
  return {
    style,
    spare: new ScratchWorld(),
    roof,
    plannedAt: never,
    blinkedAt: never,
    holdUntil: never,
    failures: 0,
  };
}

const isVortex = (world: World, cell: number): boolean => world.Cell.phase[cell] === Phase.Vortex;

function piecesOf({ roof, plan }: Memory): Piece[] {
  return [roof, ...(plan?.arcs ?? [])];
}

/** The cells still to be woven that it has no thread for. With thread to spare, it is below zero. */
function shortfall(world: World, memory: Memory): number {
  const price = piecesOf(memory).reduce((sum, piece) => sum + priceOfPiece(world, piece), 0);
  return inCells(world, price - world.Tunnel.thread);
}

/** The cell of a watcher that freezes any of the roof, the stair or the site. */
function watcherOnWork(world: World, memory: Memory): number | undefined {
  const watcherCells = eyesOf(world);
  if (watcherCells.length === 0) return undefined;
  const work = new Set([...piecesOf(memory).flatMap(({ cells }) => cells), memory.plan?.site]);
  return watcherCells.find((watcherCell) => cone(world, watcherCell).some((cell) => work.has(cell)));
}

const keepHolding: Task = (world, playMove, { plan, holdUntil }) => {
  if (!plan || !isVortex(world, plan.site)) return undefined;
  if (world.Tunnel.tick >= holdUntil && (world.Tunnel.held === 0 || holdUntil < 0)) return undefined;
  hold(world, playMove, plan);
  return 'holding the Octave';
};

const replan: Task = (world, _, memory) => {
  const { Tunnel, news } = world;
  const changed = news.some(({ kind }) => kind === 'storm' || kind === 'spent');
  const ripe = memory.plan && isVortex(world, memory.plan.site);
  if (!changed && Tunnel.tick - memory.plannedAt < (ripe ? 2 : REPLAN_TICKS)) return undefined;
  const plan = planHelix(world, memory.roof, memory.style.spareCells, memory.plan);
  if (plan?.site !== memory.plan?.site) memory.failures = 0;
  memory.plan = plan;
  memory.plannedAt = Tunnel.tick;
  return undefined;
};

/** Borders that the stair crosses are kept from straining, and the rest from wearing. */
const steer: Task = (world, playMove, memory) => {
  const now = world.Tunnel.tick;
  const pieces = piecesOf(memory);
  const begun = new Set<number>();
  for (const { cells, alignment } of pieces) {
    if (cells.filter((cell) => isWoven(world, cell, alignment)).length > 3)
      begun.add(bandOf(world, cells[0]));
  }
  const limits = bands(world).map((band) => {
    const { strainSlip, wearShear, grips } = world.Band.borderLaws[band];
    const crossed = begun.has(band) && begun.has(innerBand(world, band));
    const touched = begun.has(band) || begun.has(innerBand(world, band));
    return crossed || (touched && !grips) || now - memory.blinkedAt <= 2 ? strainSlip : wearShear;
  });
  if (trim(world, playMove, limits) || now - memory.blinkedAt < BLINK_TICKS) return undefined;
  const watcherCell = watcherOnWork(world, memory);
  // The next trim takes the jolt back.
  const [jolt] = watcherCell === undefined ? [] : blinking(memory.spare, world, watcherCell);
  if (jolt && playMove(jolt[1])) memory.blinkedAt = now;
  return undefined;
};

/** With a vortex in the site: ends the game if that would work, and otherwise keeps the vortex for later. */
const useVortex: Task = (world, playMove, memory) => {
  const { plan, spare } = memory;
  const { Tunnel, rules } = world;
  if (!plan || !isVortex(world, plan.site)) return undefined;
  const short = shortfall(world, memory);
  const open = piecesOf(memory).reduce((sum, piece) => sum + priceOfPiece(world, thawed(world, piece)), 0);
  if (inCells(world, open) <= 2 && short <= -RESERVE) {
    const proven = rehearse(spare.of(world), plan);
    const chances =
      ++memory.failures > (rules.fineShoves ? PATIENCE : COARSE_PATIENCE) &&
      watcherOnWork(world, memory) === undefined;
    if (proven || chances) {
      memory.failures = 0;
      memory.holdUntil = Tunnel.tick + (proven ?? rules.holdTicks / 2);
      return keepHolding(world, playMove, memory);
    }
  }
  const worthParking = short <= WORTH_PARKING && parkedVortex(world) !== plan.site;
  return worthParking && playMove(['lens', ...placeOf(world, plan.site)]) ? 'parking a storm' : undefined;
};

const raiseVortex: Task = (world, playMove, memory) => {
  const { plan } = memory;
  if (plan && parkedVortex(world) === plan.site) return undefined;
  if (plan && !isVortex(world, plan.site) && shortfall(world, memory) <= NEARLY_DONE) {
    // What the gaze will freeze must be woven first.
    const gaze = cone(world, focusOn(world, plan.site));
    const hindered = piecesOf(memory).some(({ cells, alignment }) =>
      cells.some((cell) => gaze.includes(cell) && !isWoven(world, cell, alignment)),
    );
    const begun = lensCell(world) === focusOn(world, plan.site);
    if (!hindered || begun) {
      raise(world, playMove, plan);
      return undefined;
    }
  }
  if (lensCell(world) !== NOWHERE) playMove(['lens']);
  return undefined;
};

const weave: Task = (world, playMove, memory) => {
  for (const piece of piecesOf(memory)) {
    const open = thawed(world, piece);
    if (open.cells.every((cell) => isWoven(world, cell, open.alignment) || isVortex(world, cell))) continue;
    mend(world, playMove, open, memory.style.cellsPerTick);
    return piece === memory.roof ? 'weaving a roof' : `weaving band ${bandOf(world, piece.cells[0])}`;
  }
  return memory.plan && isVortex(world, memory.plan.site) ? 'waiting for the moment' : 'raising a storm';
};

/** In order of urgency. Each tick a planner runs these until one returns an aim. */
const TASKS: readonly Task[] = [keepHolding, replan, useVortex, steer, raiseVortex, weave];
