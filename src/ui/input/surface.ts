export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Corner = readonly [x: number, y: number];

/** A view of the board that can be pointed at and marked: the tunnel, or the loom. Points are in client pixels. */
export interface Surface {
  /** Reads the layout again, ahead of a press. */
  measure(): void;
  /** The cell drawn at a point, or NOWHERE. */
  cellAt(point: Point): number;
  /** A cell may be drawn more than once: this is the one nearest to `near`, or else the one easiest to see. */
  spotOf(cell: number, near?: Point): Point & { readonly width: number; readonly height: number };
  /** For each place where a cell should be marked, the `near` that finds it. */
  placesOf(cell: number): readonly (Point | undefined)[];
  /** Its outer two corners, clockwise, and then its inner two, back again. */
  outlineOf(cell: number, near?: Point): readonly Corner[];
  /** How far along a band a short drag goes, in columns, clockwise. */
  columnsBetween(from: Point, to: Point): number;
  /** Brings a cell into view. */
  reveal(cell: number): void;
  /** Two fingers have moved: a pinch, or a pan. */
  twoFingers(before: readonly [Point, Point], after: readonly [Point, Point]): void;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The outlines of a path of cells, each drawn beside the one before, so that all are on one lap. */
export function outlinesAlong(
  surface: Surface,
  cells: readonly number[],
  from?: Point,
): (readonly Corner[])[] {
  let near = from;
  return cells.map((cell) => {
    near = surface.spotOf(cell, near);
    return surface.outlineOf(cell, near);
  });
}
