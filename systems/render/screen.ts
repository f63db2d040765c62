import { mouthOf } from './camera.ts';
import { Easel } from './easel.ts';

/** Pixels to draw into. Screens on one easel share their pixels, so each holds only the latest frame of any. */
export interface Screen {
  readonly easel: Easel;
  readonly copy?: Int32Array;
  readonly width: number;
  readonly height: number;
  /** The radius of the mouth, in pixels. */
  readonly mouth: number;
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;
  readonly pixels: Int32Array;
}

export function createScreen(width: number, height: number, given?: Easel | ArrayBuffer): Screen {
  const easel = given instanceof Easel ? given : new Easel(width, height);
  if (!easel.holds(width, height))
    throw new RangeError(`The easel has no room for ${width}×${height} pixels.`);
  const { memory, PIXELS } = easel.kernel;
  return {
    easel,
    copy: given instanceof ArrayBuffer ? new Int32Array(given) : undefined,
    width,
    height,
    mouth: mouthOf(width, height),
    bytes: new Uint8ClampedArray(memory.buffer, PIXELS.value, 4 * width * height),
    pixels: new Int32Array(memory.buffer, PIXELS.value, width * height),
  };
}

/** Has `work` find each pixel's place, unless the easel still holds the places of this `layout` at this size. */
export function survey({ easel, width, height }: Screen, layout: string, work: () => void): void {
  const wanted = `${width} ${height} ${layout}`;
  if (easel.surveyed === wanted) return;
  easel.kernel.fit(width, height);
  work();
  easel.surveyed = wanted;
}
