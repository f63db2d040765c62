import { ALIGNMENTS, bandOf, beside, cellAt, columnOf, wrap } from '../../components/geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { draw, drawAround, drawBelow, drawFrom } from '../../components/random.ts';
import { outward } from '../../components/topology.ts';
import { bands, cells, type World } from '../../components/world.ts';
import { becomeWeave } from '../../systems/phase-changes.ts';

/** A piece of the first cloth. */
interface Scrap {
  /** Bands outward from the seam. */
  readonly up: number;
  /** Its length, in opening arcs. */
  readonly size: number;
  /** Where it starts: overlapping the end of the scrap before, or across the tunnel from it. */
  readonly lies?: 'overlapping' | 'opposite';
}

/** Each leans toward a plan: cloth on the seam is the start of a ring, and cloth above it of a stair. */
const OPENINGS: Record<string, readonly Scrap[]> = {
  arc: [{ up: 0, size: 1 }],
  roof: [{ up: 0, size: 1.8 }],
  islands: [
    { up: 0, size: 0.9 },
    { up: 0, size: 0.9, lies: 'opposite' },
  ],
  steps: [
    { up: 0, size: 0.8 },
    { up: 1, size: 0.8, lies: 'overlapping' },
  ],
  ledge: [{ up: 1, size: 1.3 }],
  gap: [
    { up: 0, size: 0.9 },
    { up: 2, size: 0.7, lies: 'overlapping' },
  ],
};

const OVERLAP = 4;
/** Cells by which a scrap may be longer or shorter than its size. */
const RAGGED = 2;

/** What a seed lays before the first move: haze, cloth, offsets, spins and thread. The order of its draws is a rule. */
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
  if (rules.wetSide > 0) dealWetSide(world);
  if (rules.variedOpenings && rules.openingArc > 0) dealScraps(world, start, grain);
}

function lay(world: World, first: number, way: number, length: number, alignment: number): void {
  for (let step = 0; step < length; step++) {
    becomeWeave(world, beside(world, first, way * step), world.rules.openingCharge, alignment);
  }
}

/** Lays one of the openings from `start`, on the seam. Cloth beyond the opening arc comes out of the opening thread. */
function dealScraps(world: World, start: number, grain: number): void {
  const { Band, Tunnel, rules, shape } = world;
  const scraps = drawFrom(Tunnel, Object.values(OPENINGS));
  const way = drawFrom(Tunnel, [1, -1]);
  const longest = Math.floor(shape.columns / scraps.length) - RAGGED;
  let reached = 0;
  let laid = 0;
  for (const { up, size, lies } of scraps) {
    const wanted = Math.max(
      rules.arcLength,
      Math.round(size * rules.openingArc + drawAround(Tunnel, RAGGED)),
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

/** One side of the tunnel rains harder, and the far side less by as much. */
function dealWetSide(world: World): void {
  const { Cell, Tunnel, rules, shape } = world;
  const wettest = drawBelow(Tunnel, shape.columns);
  const lean = draw(Tunnel) * rules.wetSide;
  for (const cell of cells(world)) {
    const away = Math.abs(wrap(columnOf(world, cell) - wettest, shape.columns) - shape.columns / 2);
    Cell.wetness[cell] *= 1 + lean * ((4 * away) / shape.columns - 1);
  }
}
