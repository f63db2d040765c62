import { cone } from '../../../../components/gaze.ts';
import { bandOf, innerBand, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { bands, type World, watchers } from '../../../../components/world.ts';
import { copyOf } from '../../../engine/snapshot/copy.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { isWoven, mend, type Piece, priceOfPiece, row, thawed } from '../pieces.ts';
import { inCells } from './flight.ts';
import { focusOn, hold, lensCell, parkedVortex, raise, rehearse } from './joint.ts';
import { type Plan, planHelix } from './plan.ts';
import { foundRoof, type Roof, roofPiece, widened } from './roof.ts';
import { blink, keepStations, matchByFriction, trim } from './steering.ts';
import { combStray } from './strays.ts';

/** What sets one planner's play apart from another's. */
export interface Style {
  /** The share of the seam that it roofs before it starts the stair. */
  readonly roofShare: number;
  /** Arcs of the stair that it weaves before it widens the roof, for what their voices add to the pay. */
  readonly arcsFirst: number;
  readonly cellsPerTick: number;
  /** Cells in each arc beyond what a voice needs. */
  readonly spareCells: number;
  /** The share of the slip that strains a link at which it steers. */
  readonly care: number;
  /** It tries the ending on a copy first, and waits for one that wins. */
  readonly rehearses: boolean;
}

/** All that a planner remembers from one tick to the next. */
interface Memory {
  readonly style: Style;
  readonly spare: World;
  readonly stations: Map<number, number>;
  roof: Roof;
  plan?: Plan;
  plannedAt: number;
  blinkedAt: number;
  /** The tick until which it leaves a shove to spread, and does not steer. */
  coastUntil: number;
  /** The last tick of the ending that it has begun. */
  holdUntil: number;
  /** Rehearsals that have failed with the present vortex. */
  failures: number;
}

type Task = (world: World, playMove: PlayMove, memory: Memory) => string | undefined;

const REPLAN_TICKS = 6;
/** Least ticks from one jolt at the watchers to the next. */
const BLINK_TICKS = 8;
/** Long enough for friction to share out a full shove. */
const COAST_TICKS = 40;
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
  const never = -Infinity;
  return {
    style,
    spare: copyOf(world),
    stations: new Map(),
    roof: foundRoof(world),
    plannedAt: never,
    blinkedAt: never,
    coastUntil: never,
    holdUntil: never,
    failures: 0,
  };
}

const isVortex = (world: World, cell: number): boolean => world.Cell.phase[cell] === Phase.Vortex;

function piecesOf(world: World, { roof, plan }: Memory): Piece[] {
  return [roofPiece(world, roof), ...(plan?.arcs ?? [])];
}

function roofWanted(world: World, { roof, style }: Memory): number {
  const { columns } = world.shape;
  const voice = world.Band.laws[bandOf(world, roof.first)].voiceLength + style.spareCells;
  return Math.min(columns, Math.max(voice, Math.round(style.roofShare * columns))) - roof.length;
}

/** The cells still to be woven that it has no thread for. With thread to spare, it is below zero. */
function shortfall(world: World, memory: Memory): number {
  const price = piecesOf(world, memory).reduce((sum, piece) => sum + priceOfPiece(world, piece), 0);
  return Math.max(0, roofWanted(world, memory)) + inCells(world, price - world.Tunnel.thread);
}

/** The cell of a watcher that freezes any of the roof, the stair or the site. */
function watcherOnWork(world: World, memory: Memory): number | undefined {
  const watcherCells = watchers(world).map((watcher) => world.Watcher.cell[watcher]);
  if (watcherCells.length === 0) return undefined;
  const work = new Set([...piecesOf(world, memory).flatMap(({ cells }) => cells), memory.plan?.site]);
  return watcherCells.find((watcherCell) => cone(world, watcherCell).some((cell) => work.has(cell)));
}

const keepHolding: Task = (world, playMove, { plan, holdUntil, style }) => {
  if (!plan || !isVortex(world, plan.site)) return undefined;
  if (world.Tunnel.tick >= holdUntil && (world.Tunnel.held === 0 || holdUntil < 0)) return undefined;
  hold(world, playMove, plan, style.care);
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
  if (now < memory.coastUntil) return undefined;
  if (!world.rules.fineShoves && now - memory.blinkedAt > 2 && matchByFriction(world, playMove)) {
    memory.coastUntil = now + COAST_TICKS;
    return undefined;
  }
  const pieces = piecesOf(world, memory);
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
  if (trim(world, playMove, limits) || (begun.size > 1 && keepStations(world, playMove, memory.stations)))
    return undefined;
  if (now - memory.blinkedAt < BLINK_TICKS) return undefined;
  const watcherCell = watcherOnWork(world, memory);
  if (watcherCell !== undefined && blink(world, playMove, bandOf(world, watcherCell))) memory.blinkedAt = now;
  return undefined;
};

/** With a vortex in the site: ends the game if that would work, and otherwise keeps the vortex for later. */
const useVortex: Task = (world, playMove, memory) => {
  const { plan, style, spare } = memory;
  const { Tunnel, rules } = world;
  if (!plan || !isVortex(world, plan.site)) return undefined;
  const short = shortfall(world, memory);
  const open = piecesOf(world, memory).reduce(
    (sum, piece) => sum + priceOfPiece(world, thawed(world, piece)),
    0,
  );
  if (inCells(world, open) <= 2 && roofWanted(world, memory) <= 0 && short <= -RESERVE) {
    const proven = style.rehearses ? rehearse(world, spare, plan, style.care) : undefined;
    const chances =
      (!style.rehearses || ++memory.failures > (rules.fineShoves ? PATIENCE : COARSE_PATIENCE)) &&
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
    const hindered = piecesOf(world, memory).some(({ cells, alignment }) =>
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

function awaitsFirstArcs(world: World, { roof, plan, style }: Memory): boolean {
  const first = plan?.arcs.slice(0, style.arcsFirst) ?? [];
  return (
    roof.length > world.rules.voiceLength && first.some((arc) => priceOfPiece(world, thawed(world, arc)) > 0)
  );
}

const weaveRoof: Task = (world, playMove, memory) => {
  let done = 0;
  for (;;) {
    const piece = thawed(world, roofPiece(world, memory.roof));
    done += mend(world, playMove, piece, memory.style.cellsPerTick - done);
    const torn = piece.cells.some((cell) => !isWoven(world, cell, piece.alignment) && !isVortex(world, cell));
    if (torn || done >= memory.style.cellsPerTick) return 'weaving a roof';
    if (roofWanted(world, memory) <= 0 || awaitsFirstArcs(world, memory))
      return done > 0 ? 'weaving a roof' : undefined;
    memory.roof = widened(world, memory.roof);
  }
};

/**
 * Rain settles as wild weave in the band outside one where it climbs. In the middle of the tunnel that leaves no lone
 * cell open to rain, so where only rain can raise a vortex, such a band is woven whole to catch it first.
 */
const coverDam: Task = (world, playMove, { plan, style }) => {
  const band = world.shape.bands >> 1;
  const { rainClimbs, glareWarms } = world.Band.laws[band];
  const arc = plan?.arcs.find(({ cells }) => bandOf(world, cells[0]) === band);
  if (!rainClimbs || glareWarms > 0 || !arc) return undefined;
  const ring = thawed(world, { ...arc, cells: row(world, arc.cells[0], world.shape.columns) });
  mend(world, playMove, ring, style.cellsPerTick);
  return priceOfPiece(world, ring) > 0 ? 'weaving a roof' : undefined;
};

const tidy: Task = (world, playMove, memory) =>
  combStray(world, playMove, piecesOf(world, memory), memory.plan?.site) ? 'combing wild weave' : undefined;

const weaveStair: Task = (world, playMove, { plan, style }) => {
  for (const arc of plan?.arcs ?? []) {
    const open = thawed(world, arc);
    if (open.cells.every((cell) => isWoven(world, cell, arc.alignment) || isVortex(world, cell))) continue;
    mend(world, playMove, open, style.cellsPerTick);
    return `weaving band ${bandOf(world, arc.cells[0])}`;
  }
  return plan && isVortex(world, plan.site) ? 'waiting for the moment' : 'raising a storm';
};

/** In order of urgency. Each tick a planner runs these until one returns an aim. */
const TASKS: readonly Task[] = [
  keepHolding,
  replan,
  useVortex,
  steer,
  raiseVortex,
  tidy,
  weaveRoof,
  coverDam,
  weaveStair,
];
