import { clamp } from '../../../assets-gen/curves.ts';
import { wrap } from '../../../components/geometry.ts';
import type { Session } from '../session.ts';
import type { Unrolled } from '../stage/unrolled.ts';

/** In pixels. A cell is about square, but never too narrow for a finger, nor so wide that few show. */
const CELL_WIDTH = { least: 24, leastByTouch: 32, most: 48 };
/** A cell that is revealed comes this many columns in from the edge. */
const REVEAL_MARGIN = 1.5;

/** Which columns the loom shows. Columns are the camera's, so the view keeps pace with the tunnel's spin. */
export class Pan {
  /** At the left edge. */
  column = 0;
  /** How many fit. */
  columns = 1;
  cellWidth = 1;

  readonly #sheet: Unrolled;
  readonly #session: Session;
  readonly #touch = matchMedia('(any-pointer: coarse)');

  constructor(sheet: Unrolled, session: Session) {
    this.#sheet = sheet;
    this.#session = session;
  }

  /** Follows the size of the canvas and the shape of the world. */
  fit(): void {
    this.#sheet.measure();
    const { bands, columns } = this.#session.world.shape;
    const { width, height } = this.#sheet.box;
    if (width === 0) return;
    const least = this.#touch.matches ? CELL_WIDTH.leastByTouch : CELL_WIDTH.least;
    const square = clamp(height / (bands + 1), least, CELL_WIDTH.most);
    this.columns = width / columns >= least ? columns : width / square;
    this.cellWidth = width / this.columns;
    this.#sheet.window = { band: -1, bands: bands + 1, column: this.column, columns: this.columns };
  }

  by(columns: number): void {
    this.column = wrap(this.column + columns, this.#session.world.shape.columns);
    this.fit();
  }

  /** How many columns a cell's middle lies to the right of the view's, the shorter way round. */
  offsetOf(cell: number): number {
    const { columns } = this.#session.world.shape;
    const { left, width } = this.#sheet.box;
    const offset = (this.#sheet.spotOf(cell).x - left - width / 2) / this.cellWidth;
    return wrap(offset + columns / 2, columns) - columns / 2;
  }

  centreOn(cell: number): void {
    this.by(this.offsetOf(cell));
  }

  /** Pans as little as will show a cell. */
  reveal(cell: number): void {
    const offset = this.offsetOf(cell);
    const reach = Math.max(0, this.columns / 2 - REVEAL_MARGIN);
    this.by(offset - clamp(offset, -reach, reach));
  }
}
