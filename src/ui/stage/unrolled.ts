import { signal } from '@preact/signals';
import { bandOf, columnOf } from '../../../components/geometry.ts';
import { type LoomWindow, loomLaps, pickOnLoom, renderLoom } from '../../../systems/render/loom.ts';
import type { Scene } from '../../../systems/render/scene.ts';
import { cornersOn, type Lap, lapFor, type Point, type Spot } from '../../../systems/render/spots.ts';
import { type Box, Canvas } from './canvas.ts';

/** What a second view needs of the stage. */
interface Source {
  scene(): Scene;
  /** Counts the changes of the picture. */
  version(): number;
}

/** The stage's scene on a canvas of its own, unrolled, with bands as rows. Points are in client CSS pixels. */
export class Unrolled {
  readonly window = signal<LoomWindow>({ band: 0, bands: 7, column: 0, columns: 48 });

  readonly #canvas = new Canvas();
  readonly #source: Source;
  #drawn = '';

  constructor(source: Source) {
    this.#source = source;
  }

  attach(canvas: HTMLCanvasElement): void {
    this.#canvas.attach(canvas);
  }

  /** Where the canvas was when last measured or drawn. */
  get box(): Box {
    return this.#canvas.box;
  }

  measure(): void {
    this.#canvas.measure();
  }

  /** Draws only if the scene, the window or the size has changed. */
  draw(): void {
    this.measure();
    if (this.box.width === 0 || this.box.height === 0) return;
    const wanted = `${this.#source.version()} ${Object.values(this.window.value)}`;
    if (!this.#canvas.fit() && wanted === this.#drawn) return;
    this.#canvas.show(0, (screen) => renderLoom(screen, this.#source.scene(), this.window.value));
    this.#drawn = wanted;
  }

  /** The cell drawn at a point, or NOWHERE outside the canvas. */
  cellAt(clientX: number, clientY: number): number {
    const { left, top, width, height } = this.box;
    return pickOnLoom(
      this.#source.scene().camera,
      this.window.value,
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

  #lapOf(cell: number, near?: Point): Lap {
    const { camera } = this.#source.scene();
    const laps = loomLaps(camera, this.window.value, this.box, bandOf(camera, cell));
    return lapFor(laps, this.box, columnOf(camera, cell), near);
  }
}
