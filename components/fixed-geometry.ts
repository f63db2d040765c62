/** The fixed shape of the tunnel. Bands count inward; columns count clockwise. */

export const BANDS = 7;
export const COLUMNS = 48;
export const CELLS = BANDS * COLUMNS;
export const ALIGNMENTS = 8;
/** One lap turns every alignment, and every column, by this much. */
export const TORSION = 3;
/** The band whose inward border is the seam. */
export const SEAM_BAND = BANDS - 1;

/** Stands where there is no cell. */
export const NOWHERE = -1;

/** A cell as people and files name it. */
export type Place = [band: number, column: number];

/** A remainder that is never negative. */
export function wrap(value: number, size: number): number {
  // Nearly every value is in range already, and division is the dearest step of a tick.
  return value > 0 && value < size ? value : ((value % size) + size) % size;
}

// A world creates its bands first and its cells next, so a band's entity is its number and a cell's is arithmetic.
export const FIRST_CELL = BANDS;
export const CELL_END = FIRST_CELL + CELLS;

export function cellAt(band: number, column: number): number {
  return FIRST_CELL + band * COLUMNS + wrap(column, COLUMNS);
}

const BAND_OF = Uint8Array.from({ length: CELL_END }, (_, cell) => (cell - FIRST_CELL) / COLUMNS);

export function bandOf(cell: number): number {
  return BAND_OF[cell];
}

export function columnOf(cell: number): number {
  return cell - FIRST_CELL - BAND_OF[cell] * COLUMNS;
}

export function placeOf(cell: number): Place {
  return [bandOf(cell), columnOf(cell)];
}

/** The cell `steps` columns clockwise in the same band. */
export function beside(cell: number, steps: number): number {
  return cellAt(bandOf(cell), columnOf(cell) + steps);
}

/** The shorter way round from one cell's column to another's: positive if clockwise. */
export function columnsFrom(from: number, to: number): number {
  return wrap(columnOf(to) - columnOf(from) + COLUMNS / 2, COLUMNS) - COLUMNS / 2;
}

export function innerBand(band: number): number {
  return band === SEAM_BAND ? 0 : band + 1;
}

export function outerBand(band: number): number {
  return band === 0 ? SEAM_BAND : band - 1;
}

export function perBand<T>(value: (band: number) => T): T[] {
  return Array.from({ length: BANDS }, (_, band) => value(band));
}

/** One value for every cell, as 7 rows of 48. */
export function perCell<T>(value: (cell: number) => T): T[][] {
  return perBand((band) => Array.from({ length: COLUMNS }, (_, column) => value(cellAt(band, column))));
}
