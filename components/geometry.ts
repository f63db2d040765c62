// The shape of a tunnel. Bands count inward; columns count clockwise.

export interface Shape {
  readonly bands: number;
  readonly columns: number;
  /** What one lap adds to every alignment, and so what a helix must absorb. */
  readonly torsion: number;
}

export const STANDARD_SHAPE: Shape = Object.freeze({ bands: 7, columns: 48, torsion: 3 });
export const SMALLEST_SHAPE: Shape = { bands: 4, columns: 24, torsion: 1 };
export const LARGEST_SHAPE: Shape = { bands: 11, columns: 64, torsion: 7 };

/** A shape, with the values computed from it. */
export interface Geometry extends Shape {
  readonly cells: number;
  /** The band whose inward border is the seam. */
  readonly seamBand: number;
  /** What crossing the seam adds to a column: the turn of the Droste spiral. */
  readonly seamShift: number;
  /** A world makes its bands first and its cells next, so a band's entity is its number and a cell's is arithmetic. */
  readonly firstCell: number;
  readonly cellEnd: number;
  readonly bandOfCell: Uint8Array;
}

/** A world, or anything else that lies on a tunnel's grid. */
export interface Shaped {
  readonly shape: Geometry;
}

export function geometryOf({ bands, columns, torsion }: Shape): Geometry {
  const cells = bands * columns;
  return {
    bands,
    columns,
    torsion,
    cells,
    seamBand: bands - 1,
    seamShift: torsion,
    firstCell: bands,
    cellEnd: bands + cells,
    bandOfCell: Uint8Array.from({ length: bands + cells }, (_, cell) => (cell - bands) / columns),
  };
}

export function isSameShape(a: Shape, b: Shape): boolean {
  return a.bands === b.bands && a.columns === b.columns && a.torsion === b.torsion;
}

/** A buffer of this length, indexed by cell, fits a world of any shape. */
export const CELL_LIMIT = geometryOf(LARGEST_SHAPE).cellEnd;

export const ALIGNMENTS = 8;

/** Used in place of a cell where there is none. */
export const NOWHERE = -1;

/** A cell as people and files name it. */
export type Place = [band: number, column: number];

/** A remainder that is never negative. */
export function wrap(value: number, size: number): number {
  // Nearly every value is already in range, and division is the slowest step of a tick.
  return value >= 0 && value < size ? Math.abs(value) : ((value % size) + size) % size;
}

export function cellAt({ shape }: Shaped, band: number, column: number): number {
  return shape.firstCell + band * shape.columns + wrap(column, shape.columns);
}

export function bandOf({ shape }: Shaped, cell: number): number {
  return shape.bandOfCell[cell];
}

export function columnOf({ shape }: Shaped, cell: number): number {
  return cell - shape.firstCell - shape.bandOfCell[cell] * shape.columns;
}

export function placeOf(world: Shaped, cell: number): Place {
  return [bandOf(world, cell), columnOf(world, cell)];
}

/** The cell `steps` columns clockwise in the same band. */
export function beside({ shape }: Shaped, cell: number, steps: number): number {
  const start = shape.firstCell + shape.bandOfCell[cell] * shape.columns;
  return start + wrap(cell - start + steps, shape.columns);
}

/** The shorter way round from one cell's column to another's: positive if clockwise. */
export function columnsFrom(world: Shaped, from: number, to: number): number {
  const { columns } = world.shape;
  return wrap(columnOf(world, to) - columnOf(world, from) + columns / 2, columns) - columns / 2;
}

export function innerBand({ shape }: Shaped, band: number): number {
  return band === shape.seamBand ? 0 : band + 1;
}

export function outerBand({ shape }: Shaped, band: number): number {
  return band === 0 ? shape.seamBand : band - 1;
}

export function perBand<T>({ shape }: { readonly shape: Shape }, value: (band: number) => T): T[] {
  // A loop, since a search calls this often enough for `Array.from` to show.
  const values: T[] = [];
  for (let band = 0; band < shape.bands; band++) values.push(value(band));
  return values;
}

/** One value for every cell, a row to a band. */
export function perCell<T>(world: Shaped, value: (cell: number) => T): T[][] {
  return perBand(world, (band) =>
    Array.from({ length: world.shape.columns }, (_, column) => value(cellAt(world, band, column))),
  );
}
