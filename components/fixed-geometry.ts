// The standard 7×48 tunnel, for code that has no world in hand.
import * as any from './geometry.ts';

export { ALIGNMENTS, NOWHERE, type Place, wrap } from './geometry.ts';

const standard = { shape: any.geometryOf(any.STANDARD_SHAPE) };

export const BANDS = standard.shape.bands;
export const COLUMNS = standard.shape.columns;
export const CELLS = standard.shape.cells;
export const TORSION = standard.shape.torsion;
export const SEAM_BAND = standard.shape.seamBand;
export const FIRST_CELL = standard.shape.firstCell;
export const CELL_END = standard.shape.cellEnd;

export const cellAt = (band: number, column: number): number => any.cellAt(standard, band, column);
export const bandOf = (cell: number): number => any.bandOf(standard, cell);
export const columnOf = (cell: number): number => any.columnOf(standard, cell);
export const placeOf = (cell: number): any.Place => any.placeOf(standard, cell);
export const beside = (cell: number, steps: number): number => any.beside(standard, cell, steps);
export const columnsFrom = (from: number, to: number): number => any.columnsFrom(standard, from, to);
export const innerBand = (band: number): number => any.innerBand(standard, band);
export const outerBand = (band: number): number => any.outerBand(standard, band);
export const perBand = <T>(value: (band: number) => T): T[] => any.perBand(standard, value);
export const perCell = <T>(value: (cell: number) => T): T[][] => any.perCell(standard, value);
