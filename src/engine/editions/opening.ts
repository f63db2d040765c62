import {
  ALIGNMENTS,
  bandOf,
  beside,
  cellAt,
  columnOf,
  STANDARD_SHAPE,
  wrap,
} from '../../../components/geometry.ts';
import { lawsAt } from '../../../components/phases.ts';
import { draw, drawAround, drawBelow, drawFrom } from '../../../components/random.ts';
import { outward } from '../../../components/topology.ts';
import { bands, cells, type World } from '../../../components/world.ts';
import { type Catchment, richestCatchment } from '../../../systems/catchment.ts';
import { becomeWeave } from '../../../systems/phase-changes.ts';

/** One row of the weave that a world starts with. */
interface Piece {
  /** Bands outward from the richest. */
  readonly up: number;
  /** Its length, in opening arcs. */
  readonly size: number;
  /** Where it starts: overlapping the end of the previous piece, or across the tunnel from it. */
  readonly lies?: 'overlapping' | 'opposite';
}

/** Each leans toward a plan: weave on the seam is the start of a ring, and weave above it of a stair. */
const OPENINGS: Record<string, readonly Piece[]> = {
  arc: [{ up: 0, size: 1 }],
  roof: [{ up: 0, size: 1.5 }],
  islands: [
    { up: 0, size: 0.9 },
    { up: 0, size: 0.7, lies: 'opposite' },
  ],
  steps: [
    { up: 0, size: 1 },
    { up: 1, size: 0.6, lies: 'overlapping' },
  ],
  gap: [
    { up: 0, size: 1 },
    { up: 2, size: 0.6, lies: 'overlapping' },
  ],
};

const OVERLAP = 6;
/** The most cells by which a piece's length is randomly changed. */
const LENGTH_JITTER = 2;

/**
 * Deals the opening: haze, weave, offsets, spins and thread. Changing the order of the random draws would change every
 * world.
 */
export function dealOpening(world: World): void {
  const { Band, Cell, Tunnel, rules, shape } = world;
  for (const cell of cells(world)) Cell.charge[cell] = draw(Tunnel) * lawsAt(world, cell).rainCharge;

  const start = cellAt(world, shape.seamBand, drawBelow(Tunnel, shape.columns));
  const grain = drawBelow(Tunnel, ALIGNMENTS);
  if (!rules.variedOpenings) lay(world, start, 1, rules.openingArc, grain);

  let owed = shape.torsion;
  for (const band of bands(world)) {
    Band.offset[band] = band === shape.seamBand ? wrap(owed, ALIGNMENTS) : drawBelow(Tunnel, ALIGNMENTS);
    owed -= Band.offset[band];
    Band.spin[band] = drawAround(Tunnel, rules.openingSpin);
  }
  Tunnel.thread = rules.openingThread;
  if (rules.wetSide > 0) dealWetSide(world, start);
  if (!rules.variedOpenings) return;
  const catchment = richestCatchment(world);
  evenOutRain(world, catchment);
  if (rules.openingArc > 0) dealPieces(world, cellAt(world, catchment.roof, columnOf(world, start)), grain);
}

function lay(world: World, first: number, way: number, length: number, alignment: number): void {
  for (let step = 0; step < length; step++) {
    becomeWeave(world, beside(world, first, way * step), world.rules.openingCharge, alignment);
  }
}

/** Lays one of the openings from `start`. Weave beyond the opening arc comes out of the opening thread. */
function dealPieces(world: World, start: number, grain: number): void {
  const { Band, Tunnel, rules, shape } = world;
  const pieces = drawFrom(Tunnel, Object.values(OPENINGS));
  const way = drawFrom(Tunnel, [1, -1]);
  const longest = Math.floor(shape.columns / pieces.length) - LENGTH_JITTER;
  let reached = 0;
  let laid = 0;
  for (const { up, size, lies } of pieces) {
    const wanted = Math.max(
      rules.arcLength,
      Math.round(size * rules.openingArc + drawAround(Tunnel, LENGTH_JITTER)),
    );
    const length = Math.min(longest, wanted);
    const from = lies === 'opposite' ? shape.columns / 2 : Math.max(0, reached - OVERLAP);
    let first = beside(world, start, way * from);
    let alignment = grain;
    for (let step = 0; step < up; step++) {
      first = outward(world, first);
      alignment = wrap(alignment - Band.offset[bandOf(world, first)], ALIGNMENTS);
    }
    lay(world, first, way, length, alignment);
    reached = from + length;
    laid += length;
  }
  const price = (laid - rules.openingArc) * lawsAt(world, start).weaveCost;
  Tunnel.thread = Math.max(0, Tunnel.thread - price);
}

/** One side of the tunnel rains harder, and the far side less by as much. The first weave is never on the driest. */
function dealWetSide(world: World, start: number): void {
  const { Cell, Tunnel, rules, shape } = world;
  const wettest = columnOf(world, start) + drawAround(Tunnel, shape.columns / 3);
  const lean = draw(Tunnel) * rules.wetSide;
  for (const cell of cells(world)) {
    const away = Math.abs(wrap(columnOf(world, cell) - wettest, shape.columns) - shape.columns / 2);
    Cell.wetness[cell] *= 1 + lean * ((4 * away) / shape.columns - 1);
  }
}

/** The greatest factor on the wetness of a small sky, and the factor on rain that no roof could catch. */
const WETTEST = 2.5;
const DRIEST = 0.35;
/**
 * A band where rain climbs returns every drop that misses the roof, so the sky over it is made drier, by up to this
 * share.
 */
const POOL_DRIES = 0.45;

/** Every roof gets about the standard tunnel's rain, whether its sky is few bands or many, or cut short by a dam. */
function evenOutRain(world: World, { roof, sky }: Catchment): void {
  const { seamBand } = world.shape;
  const pooled = sky.some((band) => band > roof) ? sky.length / seamBand : 0;
  const wetted =
    Math.min(WETTEST, (STANDARD_SHAPE.bands - 1) / sky.length) * (1 - POOL_DRIES * pooled * pooled);
  const dammed = sky.length < seamBand;
  for (const cell of cells(world)) {
    world.Cell.wetness[cell] *= dammed && !sky.includes(bandOf(world, cell)) ? DRIEST : wetted;
  }
}
