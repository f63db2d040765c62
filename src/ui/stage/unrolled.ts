import { bandOf, columnOf, wrap } from '../../../components/geometry.ts';
import { placeOfRing } from '../../../systems/render/camera.ts';
import { type LoomWindow, loomLaps, pickOnLoom, renderLoom } from '../../../systems/render/loom.ts';
import type { Scene } from '../../../systems/render/scene.ts';
import { cornersOn, type Lap, lapFor, type Point, type Spot } from '../../../systems/render/spots.ts';
import { Surface } from './surface.ts';

export type { LoomWindow };

/** What a second view needs of the stage. */
interface Source {
  scene(): Scene;
  /** Counts the changes of the picture. */
  version(): number;
}

/** The stage's scene on a canvas of its own, unrolled, with bands as rows. Points are in client CSS pixels. */
export class Unrolled {
  window: LoomWindow = { band: 0, bands: 7, column: 0, columns: 48 };

  readonly #surface: Surface;
  readonly #source: Source;
  #drawn = '';

  constructor(canvas: HTMLCanvasElement, source: Source) {
    this.#surface = new Surface(canvas);
    this.#source = source;
  }

  /** Where the canvas was when last measured or drawn. */
  get box(): DOMRect {
    return this.#surface.box;
  }

  measure(): void {
    this.#surface.measure();
  }

  /** Draws only if the scene, the window or the size has changed. */
  draw(): void {
    this.measure();
    if (this.box.width === 0 || this.box.height === 0) return;
    const wanted = `${this.#source.version()} ${Object.values(this.window)}`;
    if (!this.#surface.fit() && wanted === this.#drawn) return;
    this.#surface.show(0, (screen) => renderLoom(screen, this.#source.scene(), this.window));
    this.#drawn = wanted;
  }

  /** Pans sideways until a cell is in the middle. */
  centreOn(cell: number): void {
    const { camera } = this.#source.scene();
    const place = placeOfRing(camera, this.#ringOf(bandOf(camera, cell))) + columnOf(camera, cell) + 0.5;
    this.window = { ...this.window, column: place - this.window.columns / 2 };
  }

  /** The cell drawn at a point, or NOWHERE outside the canvas. */
  cellAt(clientX: number, clientY: number): number {
    const { left, top, width, height } = this.box;
    return pickOnLoom(
      this.#source.scene().camera,
      this.window,
      (clientX - left) / width,
      (clientY - top) / height,
    );
  }

  /** The centre of a cell: where it is nearest to `near`, or else where it first shows. It may lie outside the canvas. */
  spotOf(cell: number, near?: Point): Spot {
    return this.#lapOf(cell, near)(columnOf(this.#source.scene().camera, cell) + 0.5, 0.5);
  }

  outlineOf(cell: number, near?: Point): [x: number, y: number][] {
    return cornersOn(this.#lapOf(cell, near), columnOf(this.#source.scene().camera, cell));
  }

  /** The first row that shows a band. */
  rowOf(band: number): { top: number; bottom: number } {
    const height = this.box.height / this.window.bands;
    const top = this.box.top + (this.#ringOf(band) - this.window.band) * height;
    return { top, bottom: top + height };
  }

  #ringOf(band: number): number {
    const first = Math.floor(this.window.band);
    return first + wrap(band - first, this.#source.scene().camera.shape.bands);
  }

  #lapOf(cell: number, near?: Point): Lap {
    const { camera } = this.#source.scene();
    const laps = loomLaps(camera, this.window, this.box, bandOf(camera, cell));
    return lapFor(laps, this.box, columnOf(camera, cell), near);
  }
}
