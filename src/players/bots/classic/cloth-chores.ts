import { bandOf, beside, cellAt, innerBand, outerBand } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import type { World } from '../../../../components/world.ts';
import { growRing, ringPiece } from '../farm.ts';
import { mend, type Piece, priceOfPiece, row, thawed } from '../handwork.ts';
import { looseStorms, worstShear } from './helm.ts';
import { type Chore, parked } from './mind.ts';
import { planStair } from './stair.ts';

// The roof and the stair: woven, kept tidy and, at worst, torn down.

/** A roof with holes that would cost more than this comes before the stair. */
const LEAKY_ROOF = 8;
const REPLAN_TICKS = 8;
/** The short game needs no voices, only enough cloth to overlap. */
const SHORT_ARC = 4;
/** Even, so that the shoves of a scouring cancel. */
const SCOUR_TICKS = 60;
const SCOUR_SHOVES = 3;

export const weaveRoof: Chore = (world, hands, { design, temper }) => {
  for (const band of design.rings) {
    const ring = thawed(world, ringPiece(world, band, design.alignments[band]));
    if (growRing(world, hands, ring, temper.cellsPerTick) > 0 || priceOfPiece(world, ring) > LEAKY_ROOF) {
      return 'weaving a roof';
    }
  }
  return undefined;
};

/** The cells that touch an arc, a band to each list. */
function bordersOf(world: World, { cells }: Piece): number[][] {
  return [
    cells.map((cell) => outward(world, cell)),
    cells.map((cell) => inward(world, cell)),
    [beside(world, cells[0], -1), beside(world, cells[0], cells.length)],
  ];
}

/** Wild weave that touches the work would strain it, or snap it out of line. */
export const combStrays: Chore = (world, hands, { design, stair, temper }) => {
  const { rings, joint, alignments } = design;
  const borders = [
    ...rings.flatMap((ring) =>
      [outerBand(world, ring), innerBand(world, ring)].map((band) =>
        row(world, cellAt(world, band, 0), world.shape.columns),
      ),
    ),
    ...(stair?.arcs ?? []).flatMap((arc) => bordersOf(world, arc)),
  ];
  for (const border of borders) {
    const band = bandOf(world, border[0]);
    // No combing can make cloth agree across the break.
    if ((band === joint || band === outerBand(world, joint)) && !rings.includes(outerBand(world, band)))
      continue;
    const cells = border.filter((cell) => world.Cell.phase[cell] === Phase.Weave);
    if (mend(world, hands, { cells, alignment: alignments[band] }, temper.cellsPerTick) > 0) {
      return 'combing wild weave';
    }
  }
  return undefined;
};

export const awaitCalm: Chore = (world, _, mind) => {
  if (looseStorms(world).length > 0) return 'waiting out a storm';
  if (parked(world) === undefined) mind.failures = 0;
  if (mind.helm.undo) return 'closing eyes';
  return worstShear(world) > mind.temper.calm ? 'calming the bands' : undefined;
};

/** Plans the stair afresh now and then, since bands drift. */
export const plan: Chore = (world, hands, mind) => {
  const { Tunnel, rules } = world;
  const storm = parked(world);
  const stale = Tunnel.tick - mind.plannedAt >= REPLAN_TICKS;
  if (!mind.stair || stale || (storm !== undefined && storm !== mind.stair.cradle)) {
    const length = rules.voices ? rules.voiceLength + mind.temper.spareCells : SHORT_ARC;
    mind.stair = planStair(world, mind.design, length, storm);
    mind.plannedAt = Tunnel.tick;
  }
  if (mind.stair.snags < 1) return undefined;
  mind.stair = undefined;
  mind.scourUntil = Tunnel.tick + SCOUR_TICKS;
  mind.helm.coastUntil = mind.scourUntil;
  mind.helm.flickedAt = mind.scourUntil;
  return scour(world, hands, mind);
};

/** No action removes weave, but shear wears it out. Rocking the joint's band clears it and both its neighbours. */
export const scour: Chore = (world, hands, { design, scourUntil }) => {
  const left = scourUntil - world.Tunnel.tick;
  if (left < 0) return undefined;
  if (parked(world) !== undefined) hands(['lens']);
  // From full speed one way to full speed the other, with half a swing to start and to stop.
  const shoves = left === 0 || left === SCOUR_TICKS ? SCOUR_SHOVES : 2 * SCOUR_SHOVES;
  for (let made = 0; made < shoves; made++) hands(['shove', design.joint, left % 2 ? 1 : -1]);
  return 'scouring a tangle';
};

/** Arcs dry the air, so the stair is paid for soonest by laying none of it until all can be laid. */
export const saveForStair: Chore = (world, _, { stair }) => {
  const price = stair?.arcs.reduce((sum, arc) => sum + priceOfPiece(world, thawed(world, arc)), 0) ?? 0;
  return price > world.Tunnel.thread ? 'saving thread' : undefined;
};

export const layStair: Chore = (world, hands, { stair, temper }) => {
  for (const arc of stair?.arcs ?? []) {
    const open = thawed(world, arc);
    const price = priceOfPiece(world, open);
    if (price === 0) continue;
    // Half an arc cannot crystallize, and so would overcharge.
    if (price > world.Tunnel.thread) return `saving for band ${bandOf(world, arc.cells[0])}`;
    mend(world, hands, open, temper.cellsPerTick);
    return `weaving band ${bandOf(world, arc.cells[0])}`;
  }
  return undefined;
};
