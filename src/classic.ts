import * as geometry from '../components/geometry.ts';

// The library's names for the standard 7×48 tunnel. Given a world first, the two functions serve any shape.

const standard = { shape: geometry.geometryOf(geometry.STANDARD_SHAPE) };

export const BANDS = standard.shape.bands;
export const COLUMNS = standard.shape.columns;

export function cellAt(band: number, column: number): number;
export function cellAt(world: geometry.Shaped, band: number, column: number): number;
export function cellAt(first: geometry.Shaped | number, second: number, third = 0): number {
  return typeof first === 'number'
    ? geometry.cellAt(standard, first, second)
    : geometry.cellAt(first, second, third);
}

export function placeOf(cell: number): geometry.Place;
export function placeOf(world: geometry.Shaped, cell: number): geometry.Place;
export function placeOf(first: geometry.Shaped | number, second = 0): geometry.Place {
  return typeof first === 'number' ? geometry.placeOf(standard, first) : geometry.placeOf(first, second);
}
