import { signal } from '@preact/signals';
import { bandOf, columnOf } from '../../../components/geometry.ts';
import type { Camera } from '../../../systems/render/camera.ts';
import { type LoomWindow, loomLaps, pickOnLoom } from '../../../systems/render/loom.ts';
import { cornersOn, type Lap, lapFor, type Point, type Spot } from '../../../systems/render/spots.ts';
import { type Box, Canvas } from './canvas.ts';

/** The stage's scene on a canvas of its own, unrolled, with bands as rows. Points are in client CSS pixels. */
export class Unrolled {
  readonly window = signal<LoomWindow>({ band: 0, bands: 7, column: 0, columns: 48 });

  readonly canvas = new Canvas();
  readonly #camera: () => Camera;

  constructor(camera: () => Camera) {
    this.#camera = camera;
  }

  /** Where the canvas was when last measured. */
  get box(): Box {
    return this.canvas.box;
  }

  /** The cell drawn at a point, or NOWHERE outside the canvas. */
  cellAt(clientX: number, clientY: number): number {
    const { left, top, width, height } = this.box;
    return pickOnLoom(this.#camera(), this.window.value, (clientX - left) / width, (clientY - top) / height);
  }

  /** The centre of a cell: where it is nearest to `near`, or else where it first shows. It may lie outside the canvas. */
  spotOf(cell: number, near?: Point): Spot {
    return this.#lapOf(cell, near)(columnOf(this.#camera(), cell) + 0.5, 0.5);
  }

  outlineOf(cell: number, near?: Point): [x: number, y: number][] {
    return cornersOn(this.#lapOf(cell, near), columnOf(this.#camera(), cell));
  }

  #lapOf(cell: number, near?: Point): Lap {
    const camera = this.#camera();
    const laps = loomLaps(camera, this.window.value, this.box, bandOf(camera, cell));
    return lapFor(laps, this.box, columnOf(camera, cell), near);
  }
}
