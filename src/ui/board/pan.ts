import { clamp } from '../../../assets-gen/curves.ts';
import { wrap } from '../../../components/geometry.ts';
import { ifAllowed } from '../browser/storage.ts';
import type { Session } from '../session/session.ts';
import { stage } from '../stage/stage.ts';

/** In pixels. A cell is about square, but never too narrow for a finger, nor so wide that few show. */
const CELL_WIDTH = { least: 24, leastByTouch: 32, most: 48 };
/** A cell that is revealed comes this many columns in from the edge. */
const REVEAL_MARGIN = 1.5;
/** Columns a second. */
const GLIDE_SPEED = 24;

/** Which columns the loom shows. Columns are the camera's, so the view keeps pace with the tunnel's spin. */
export class Pan {
  /** At the left edge. */
  column = 0;
  /** How many fit. */
  columns = 1;
  cellWidth = 1;

  /** Columns that a glide has still to go. */
  #ahead = 0;

  readonly #session: Session;
  readonly #touch = ifAllowed(() => matchMedia('(any-pointer: coarse)'));

  constructor(session: Session) {
    this.#session = session;
  }

  /** Follows the size of the canvas and the shape of the world. */
  fit(): void {
    stage.loom.canvas.measure();
    const { bands, columns } = this.#session.world.shape;
    const { width, height } = stage.loom.box;
    if (width === 0) return;
    const least = this.#touch?.matches ? CELL_WIDTH.leastByTouch : CELL_WIDTH.least;
    const square = clamp(height / (bands + 1), least, CELL_WIDTH.most);
    this.columns = width / columns >= least ? columns : width / square;
    this.cellWidth = width / this.columns;
    const window = { band: -1, bands: bands + 1, column: this.column, columns: this.columns };
    if (JSON.stringify(window) !== JSON.stringify(stage.loom.window.value)) stage.loom.window.value = window;
  }

  /** Sets off toward a drag, unless its first few cells are in view. A loom that shows every column stays under the hand. */
  glideTo(cells: readonly number[]): void {
    if (this.columns >= this.#session.world.shape.columns) return;
    const start = cells.slice(0, Math.max(1, Math.floor(this.columns - 2 * REVEAL_MARGIN)));
    if (start.some((cell) => Math.abs(this.offsetOf(cell)) > this.columns / 2 - 0.5))
      this.#ahead = this.offsetOf(start[start.length >> 1]);
  }

  glide(seconds: number): void {
    if (this.#ahead === 0) return;
    const step = clamp(this.#ahead, -GLIDE_SPEED * seconds, GLIDE_SPEED * seconds);
    const left = this.#ahead - step;
    this.by(step);
    this.#ahead = left;
  }

  /** It also ends a glide. */
  by(columns: number): void {
    this.#ahead = 0;
    this.column = wrap(this.column + columns, this.#session.world.shape.columns);
    this.fit();
  }

  /** How many columns a cell's middle lies to the right of the view's, the shorter way round. */
  offsetOf(cell: number): number {
    const { columns } = this.#session.world.shape;
    const { left, width } = stage.loom.box;
    const offset = (stage.loom.spotOf(cell).x - left - width / 2) / this.cellWidth;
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
