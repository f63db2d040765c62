import { cone } from '../../../../components/gaze.ts';
import { bandOf, innerBand, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { bands, type World, watchers } from '../../../../components/world.ts';
import { copyOf } from '../../../engine/snapshot/copy.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { isWoven, mend, type Piece, priceOfPiece, thawed } from '../handwork.ts';
import { inCells } from './flight.ts';
import { blink, keepStations, trim } from './helm.ts';
import { focusOn, hold, lensCell, parkedStorm, raise, rehearse } from './joint.ts';
import { type Plan, planHelix } from './plan.ts';
import { foundRoof, type Roof, roofPiece, widened } from './roof.ts';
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
interface Mind {
  readonly style: Style;
  readonly spare: World;
  readonly stations: Map<number, number>;
  roof: Roof;
  plan?: Plan;
  plannedAt: number;
  blinkedAt: number;
  /** The last tick of the ending that it has begun. */
  holdUntil: number;
  /** Rehearsals that have failed with the present storm. */
  failures: number;
}

type Chore = (world: World, hands: PlayMove, mind: Mind) => string | undefined;

const REPLAN_TICKS = 6;
/** Least ticks from one jolt at the eyes to the next. */
const BLINK_TICKS = 8;
/** Cells' worth of thread for the stitches that join the storm. */
const RESERVE = 3.5;
/** Failed rehearsals after which it tries its luck. */
const PATIENCE = 12;
/** It starts on the storm when it is this many cells short of the whole stair. */
const NEARLY_DONE = 5;
/** It parks a wild storm when it is this much short. Rain pools on the Lens, so it does not park for long. */
const WORTH_PARKING = 25;

/** Roofs the seam, builds a stair out from the roof both ways, and closes it through a storm. */
export function planner(style: Style): Bot {
  let mind: Mind | undefined;
  const bot = {
    aim: 'reading the tunnel',
    move(world: World, hands: PlayMove): void {
      mind ??= freshMind(world, style);
      for (const chore of CHORES) {
        const aim = chore(world, hands, mind);
        if (aim === undefined) continue;
        bot.aim = aim;
        return;
      }
    },
  };
  return bot;
}

function freshMind(world: World, style: Style): Mind {
  const never = -Infinity;
  return {
    style,
    spare: copyOf(world),
    stations: new Map(),
    roof: foundRoof(world),
    plannedAt: never,
    blinkedAt: never,
    holdUntil: never,
    failures: 0,
  };
}

const isStorm = (world: World, cell: number): boolean => world.Cell.phase[cell] === Phase.Vortex;

function piecesOf(world: World, { roof, plan }: Mind): Piece[] {
  return [roofPiece(world, roof), ...(plan?.arcs ?? [])];
}

function roofWanted(world: World, { roof, style }: Mind): number {
  const { columns } = world.shape;
  const voice = world.Band.laws[bandOf(world, roof.first)].voiceLength + style.spareCells;
  return Math.min(columns, Math.max(voice, Math.round(style.roofShare * columns))) - roof.length;
}

/** The cells still to be woven that it has no thread for. With thread to spare, it is below zero. */
function shortfall(world: World, mind: Mind): number {
  const price = piecesOf(world, mind).reduce((sum, piece) => sum + priceOfPiece(world, piece), 0);
  return Math.max(0, roofWanted(world, mind)) + inCells(world, price - world.Tunnel.thread);
}

/** The cell of an eye that freezes any of the roof, the stair or the cradle. */
function eyeOnWork(world: World, mind: Mind): number | undefined {
  const eyes = watchers(world).map((watcher) => world.Watcher.cell[watcher]);
  if (eyes.length === 0) return undefined;
  const work = new Set([...piecesOf(world, mind).flatMap(({ cells }) => cells), mind.plan?.cradle]);
  return eyes.find((eye) => cone(world, eye).some((cell) => work.has(cell)));
}

const keepHolding: Chore = (world, hands, { plan, holdUntil, style }) => {
  if (!plan || !isStorm(world, plan.cradle)) return undefined;
  if (world.Tunnel.tick >= holdUntil && (world.Tunnel.held === 0 || holdUntil < 0)) return undefined;
  hold(world, hands, plan, style.care);
  return 'holding the Octave';
};

const replan: Chore = (world, _, mind) => {
  const { Tunnel, news } = world;
  const changed = news.some(({ kind }) => kind === 'storm' || kind === 'spent');
  const ripe = mind.plan && isStorm(world, mind.plan.cradle);
  if (!changed && Tunnel.tick - mind.plannedAt < (ripe ? 2 : REPLAN_TICKS)) return undefined;
  const plan = planHelix(world, mind.roof, mind.style.spareCells, mind.plan);
  if (plan?.cradle !== mind.plan?.cradle) mind.failures = 0;
  mind.plan = plan;
  mind.plannedAt = Tunnel.tick;
  return undefined;
};

/** Borders that the stair crosses are kept from straining, and the rest from wearing. */
const steer: Chore = (world, hands, mind) => {
  const now = world.Tunnel.tick;
  const pieces = piecesOf(world, mind);
  const begun = new Set<number>();
  for (const { cells, alignment } of pieces) {
    if (cells.filter((cell) => isWoven(world, cell, alignment)).length > 3)
      begun.add(bandOf(world, cells[0]));
  }
  const limits = bands(world).map((band) => {
    const { strainSlip, wearShear, grips } = world.Band.borderLaws[band];
    const crossed = begun.has(band) && begun.has(innerBand(world, band));
    const touched = begun.has(band) || begun.has(innerBand(world, band));
    return crossed || (touched && !grips) || now - mind.blinkedAt <= 2 ? strainSlip : wearShear;
  });
  if (trim(world, hands, limits) || (begun.size > 1 && keepStations(world, hands, mind.stations)))
    return undefined;
  if (now - mind.blinkedAt < BLINK_TICKS) return undefined;
  const eye = eyeOnWork(world, mind);
  if (eye !== undefined && blink(world, hands, bandOf(world, eye))) mind.blinkedAt = now;
  return undefined;
};

/** With a storm in the cradle: ends the game if that would work, and otherwise keeps the storm for later. */
const useStorm: Chore = (world, hands, mind) => {
  const { plan, style, spare } = mind;
  const { Tunnel, rules } = world;
  if (!plan || !isStorm(world, plan.cradle)) return undefined;
  const short = shortfall(world, mind);
  const open = piecesOf(world, mind).reduce(
    (sum, piece) => sum + priceOfPiece(world, thawed(world, piece)),
    0,
  );
  if (inCells(world, open) <= 2 && roofWanted(world, mind) <= 0 && short <= -RESERVE) {
    const proven = style.rehearses ? rehearse(world, spare, plan, style.care) : undefined;
    const chances = (!style.rehearses || ++mind.failures > PATIENCE) && eyeOnWork(world, mind) === undefined;
    if (proven || chances) {
      mind.failures = 0;
      mind.holdUntil = Tunnel.tick + (proven ?? rules.holdTicks / 2);
      return keepHolding(world, hands, mind);
    }
  }
  const worthParking = short <= WORTH_PARKING && parkedStorm(world) !== plan.cradle;
  return worthParking && hands(['lens', ...placeOf(world, plan.cradle)]) ? 'parking a storm' : undefined;
};

const raiseStorm: Chore = (world, hands, mind) => {
  const { plan } = mind;
  if (plan && parkedStorm(world) === plan.cradle) return undefined;
  if (plan && !isStorm(world, plan.cradle) && shortfall(world, mind) <= NEARLY_DONE) {
    // What the gaze will freeze must be woven first.
    const gaze = cone(world, focusOn(world, plan.cradle));
    const hindered = piecesOf(world, mind).some(({ cells, alignment }) =>
      cells.some((cell) => gaze.includes(cell) && !isWoven(world, cell, alignment)),
    );
    const begun = lensCell(world) === focusOn(world, plan.cradle);
    if (!hindered || begun) {
      raise(world, hands, plan);
      return undefined;
    }
  }
  if (lensCell(world) !== NOWHERE) hands(['lens']);
  return undefined;
};

function awaitsFirstArcs(world: World, { roof, plan, style }: Mind): boolean {
  const first = plan?.arcs.slice(0, style.arcsFirst) ?? [];
  return (
    roof.length > world.rules.voiceLength && first.some((arc) => priceOfPiece(world, thawed(world, arc)) > 0)
  );
}

const weaveRoof: Chore = (world, hands, mind) => {
  let done = 0;
  for (;;) {
    const piece = thawed(world, roofPiece(world, mind.roof));
    done += mend(world, hands, piece, mind.style.cellsPerTick - done);
    const torn = piece.cells.some((cell) => !isWoven(world, cell, piece.alignment) && !isStorm(world, cell));
    if (torn || done >= mind.style.cellsPerTick) return 'weaving a roof';
    if (roofWanted(world, mind) <= 0 || awaitsFirstArcs(world, mind))
      return done > 0 ? 'weaving a roof' : undefined;
    mind.roof = widened(world, mind.roof);
  }
};

const tidy: Chore = (world, hands, mind) =>
  combStray(world, hands, piecesOf(world, mind), mind.plan?.cradle) ? 'combing wild weave' : undefined;

const weaveStair: Chore = (world, hands, { plan, style }) => {
  for (const arc of plan?.arcs ?? []) {
    const open = thawed(world, arc);
    if (open.cells.every((cell) => isWoven(world, cell, arc.alignment) || isStorm(world, cell))) continue;
    mend(world, hands, open, style.cellsPerTick);
    return `weaving band ${bandOf(world, arc.cells[0])}`;
  }
  return plan && isStorm(world, plan.cradle) ? 'waiting for the moment' : 'raising a storm';
};

/** In order of urgency. Each tick a planner works down the list until a chore gives it an aim. */
const CHORES: readonly Chore[] = [
  keepHolding,
  replan,
  useStorm,
  steer,
  raiseStorm,
  tidy,
  weaveRoof,
  weaveStair,
];
