import {
  bandOf,
  beside,
  COLUMNS,
  cellAt,
  innerBand,
  NOWHERE,
  outerBand,
  placeOf,
} from '../../components/geometry.ts';
import { Phase } from '../../components/stores.ts';
import { inward, outward } from '../../components/topology.ts';
import { lens, type World } from '../../components/world.ts';
import type { Hands } from './bot.ts';
import type { Design } from './design.ts';
import { holesIn, ringPiece } from './farm.ts';
import { joinUp, rehearse } from './finale.ts';
import { mend, priceOfPiece, row, thawed } from './handwork.ts';
import { type Helm, looseStorms, worstShear } from './helm.ts';
import { planStair, type Stair } from './stair.ts';

/** How a builder trades speed against care. */
export interface Temper {
  /** In order of urgency. */
  readonly chores: readonly Chore[];
  readonly cellsPerTick: number;
  /** Cells in each arc beyond what a voice needs. */
  readonly spareCells: number;
  /** It lays no arc while any band shears more than this. */
  readonly calm: number;
}

export interface Mind {
  readonly temper: Temper;
  readonly design: Design;
  /** A world to rehearse on. */
  readonly spare: World;
  readonly helm: Helm;
  stair?: Stair;
  plannedAt: number;
  /** Ticks for which the stair and its storm have both been ready. */
  readyTicks: number;
  /** The tick until which it is wearing away the joint, to start again. */
  scourUntil: number;
  finishing: boolean;
}

/** Does a tick's work and gives its aim, or gives nothing and leaves the tick to the next chore. */
type Chore = (world: World, hands: Hands, mind: Mind) => string | undefined;

const REPLAN_TICKS = 8;
/** The short game needs no voices, only enough cloth to overlap. */
const SHORT_ARC = 4;
/** A roof with holes that would cost more than this comes before the stair. */
const LEAKY_ROOF = 8;
/** Kept for the Lens and the last stitches. */
const RESERVE = 11;
/** Ticks of failed rehearsals after which a storm is let go, to grow another. */
const PATIENCE = 300;
const DARNING = 7;
const SCOUR_TICKS = 82;

export function parked(world: World): number | undefined {
  const cell = world.Lens.cell[lens(world)];
  return cell === NOWHERE ? undefined : cell;
}

const finish: Chore = (world, hands, { finishing, design, stair }) => {
  if (!finishing || !stair) return undefined;
  joinUp(world, hands, design, stair);
  return 'holding the Octave';
};

/** No action removes weave, but shear wears it out. Rocking the joint clears it and both its neighbours. */
const scour: Chore = (world, hands, mind) => {
  const { joint } = mind.design;
  const left = mind.scourUntil - world.Tunnel.tick;
  if (left < 0) return undefined;
  if (parked(world) !== undefined) hands(['lens']);
  mind.stair = undefined;
  mind.helm.coastUntil = mind.scourUntil;
  mind.helm.flickedAt = mind.scourUntil;
  if (left % 2 === 0) {
    const turn = left % 4 === 0 ? 1 : -1;
    hands(['shove', joint, turn]);
    if (left > 0 && left < SCOUR_TICKS) hands(['shove', joint, turn]);
  }
  return 'scouring a tangle';
};

/** Under the Lens a storm neither spends itself nor spins its band. */
const parkStorm: Chore = (world, hands, { stair, readyTicks }) => {
  if (!stair || parked(world) !== undefined || readyTicks > PATIENCE) return undefined;
  const storm = looseStorms(world).find((cell) => cell === stair.cradle);
  return storm !== undefined && hands(['lens', ...placeOf(storm)]) ? 'parking the storm' : undefined;
};

const weaveRoof: Chore = (world, hands, { design, temper }) => {
  for (const band of design.rings) {
    const ring = thawed(world, ringPiece(world, band, design.alignments[band]));
    // A torn arc earns nothing, so it grows only while there is thread in hand to darn it.
    const wanted = world.Tunnel.thread > DARNING ? ring : holesIn(world, ring);
    if (mend(world, hands, wanted, temper.cellsPerTick) > 0 || priceOfPiece(world, ring) > LEAKY_ROOF) {
      return 'weaving a roof';
    }
  }
  return undefined;
};

/** Wild weave that touches the work would strain it, or snap it out of line. */
const combStrays: Chore = (world, hands, { design, stair, temper }) => {
  const against = design.rings.flatMap((band) =>
    [outerBand(band), innerBand(band)].map((side) => row(cellAt(side, 0), COLUMNS)),
  );
  for (const { cells } of stair?.arcs ?? []) {
    against.push(
      cells.map((cell) => outward(world, cell)),
      cells.map((cell) => inward(world, cell)),
      [beside(cells[0], -1), beside(cells[0], cells.length)],
    );
  }
  for (const near of against) {
    const cells = near.filter((cell) => world.Cell.phase[cell] === Phase.Weave);
    const piece = { cells, alignment: design.alignments[bandOf(near[0])] };
    const atBreak = [design.joint, outerBand(design.joint)].includes(bandOf(near[0]));
    if (atBreak && !design.rings.includes(outerBand(bandOf(near[0])))) continue;
    if (mend(world, hands, piece, temper.cellsPerTick) > 0) return 'combing wild weave';
  }
  return undefined;
};

const awaitCalm: Chore = (world, _, mind) => {
  if (looseStorms(world).length > 0) return 'waiting out a storm';
  if (parked(world) === undefined) mind.readyTicks = 0;
  if (mind.helm.undo) return 'closing eyes';
  return worstShear(world) > mind.temper.calm ? 'calming the bands' : undefined;
};

/** Plans the stair afresh now and then, since bands drift. */
const plan: Chore = (world, hands, mind) => {
  const storm = parked(world);
  const stale = world.Tunnel.tick - mind.plannedAt >= REPLAN_TICKS;
  if (!mind.stair || stale || (storm !== undefined && storm !== mind.stair.cradle)) {
    const length = world.rules.voices ? world.rules.voiceLength + mind.temper.spareCells : SHORT_ARC;
    mind.stair = planStair(world, mind.design, length, storm);
    mind.plannedAt = world.Tunnel.tick;
  }
  if (mind.stair.snags < 1) return undefined;
  mind.scourUntil = world.Tunnel.tick + SCOUR_TICKS;
  return scour(world, hands, mind);
};

const layStair: Chore = (world, hands, { stair, temper }) => {
  for (const arc of stair?.arcs ?? []) {
    const open = thawed(world, arc);
    const price = priceOfPiece(world, open);
    if (price === 0) continue;
    // Half an arc cannot crystallize, and so would overcharge.
    if (price > world.Tunnel.thread) return 'saving thread';
    mend(world, hands, open, temper.cellsPerTick);
    return `weaving voice ${bandOf(arc.cells[0])}`;
  }
  return undefined;
};

/** A lone cell has nowhere to pass its rain, so three drops make it a storm. */
const growStorm: Chore = (world, hands, { design, stair }) => {
  if (!stair || parked(world) !== undefined) return undefined;
  if (world.Cell.phase[stair.cradle] !== Phase.Weave) {
    hands(['weave', ...placeOf(stair.cradle), design.alignments[design.joint]]);
  }
  return 'growing a storm';
};

const awaitMoment: Chore = (world, hands, mind) => {
  if (!mind.stair) return undefined;
  if (world.Tunnel.thread < RESERVE) return 'saving thread';
  mind.finishing = rehearse(world, mind.spare, mind.design, mind.stair);
  if (!mind.finishing && ++mind.readyTicks > PATIENCE) hands(['lens']);
  return finish(world, hands, mind) ?? 'waiting for the moment';
};

/** Sows the storm before the stair is laid, and leaves the Lens to keep it. */
const sowEarly: Chore = (world, hands, mind) => {
  growStorm(world, hands, mind);
  return undefined;
};

/** Arcs dry the air, so the stair is paid for soonest by laying none of it until all can be laid. */
const saveForStair: Chore = (world, _, { stair }) => {
  const price = stair?.arcs.reduce((sum, arc) => sum + priceOfPiece(world, thawed(world, arc)), 0) ?? 0;
  return price > world.Tunnel.thread ? 'saving thread' : undefined;
};

const GROUNDWORK = [finish, scour, parkStorm, weaveRoof, combStrays, awaitCalm, plan];
export const CAREFUL = [...GROUNDWORK, layStair, growStorm, awaitMoment];
export const HASTY = [...GROUNDWORK, sowEarly, saveForStair, layStair, growStorm, awaitMoment];
