import {
  bandOf,
  COLUMNS,
  cellAt,
  columnOf,
  innerBand,
  outerBand,
  SEAM_BAND,
  TORSION,
  wrap,
} from './geometry.ts';
import { bands, type World } from './world.ts';

// Who touches whom as the bands now stand. Rain, links and gazes all share this one map.

export function inward(world: World, cell: number): number {
  const band = bandOf(cell);
  return cellAt(innerBand(band), columnOf(cell) + world.Band.shift[band]);
}

export function outward(world: World, cell: number): number {
  const outer = outerBand(bandOf(cell));
  return cellAt(outer, columnOf(cell) - world.Band.shift[outer]);
}

/** Brings the map up to date after the bands have moved. */
export function meshBands(world: World): void {
  const { position, shift } = world.Band;
  for (const band of bands(world)) {
    const twist = band === SEAM_BAND ? TORSION : 0;
    shift[band] = wrap(Math.round(position[band] - position[innerBand(band)]) + twist, COLUMNS);
  }
}
