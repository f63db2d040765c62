import { mouthOf } from './camera.ts';
import { Renderer } from './renderer.ts';

/** Pixels to draw into. Screens on one renderer share their pixels, so each holds only the latest frame of any. */
export interface Screen {
  readonly renderer: Renderer;
  readonly copy?: Int32Array;
  readonly width: number;
  readonly height: number;
  /** The radius of the mouth, in pixels. */
  readonly mouth: number;
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;
  readonly pixels: Int32Array;
}

export function createScreen(width: number, height: number, given?: Renderer | ArrayBuffer): Screen {
  const renderer = given instanceof Renderer ? given : new Renderer(width, height);
  if (!renderer.holds(width, height))
    throw new RangeError(`The renderer has no room for ${width}×${height} pixels.`);
  const { memory, PIXELS } = renderer.kernel;
  return {
    renderer,
    copy: given instanceof ArrayBuffer ? new Int32Array(given) : undefined,
    width,
    height,
    mouth: mouthOf(width, height),
    bytes: new Uint8ClampedArray(memory.buffer, PIXELS.value, 4 * width * height),
    pixels: new Int32Array(memory.buffer, PIXELS.value, width * height),
  };
}

/** Calls `work` to fill the table of pixel positions, unless the renderer already has it for this `layout` and size. */
export function survey({ renderer, width, height }: Screen, layout: string, work: () => void): void {
  const wanted = `${width} ${height} ${layout}`;
  if (renderer.surveyed === wanted) return;
  renderer.kernel.fit(width, height);
  work();
  renderer.surveyed = wanted;
}
