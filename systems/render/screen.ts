import { mouthOf } from './camera.ts';
import { Berth, Renderer } from './renderer.ts';

/** One of several equal strips of a screen's lines, counted from the top. */
export type Strip = readonly [index: number, of: number];

/** Pixels to draw into. Screens in one berth share their pixels, so each holds only the latest frame of any. */
export interface Screen {
  readonly renderer: Renderer;
  readonly berth: Berth;
  readonly width: number;
  readonly height: number;
  /** Only the lines from `top` to just above `bottom` are drawn. */
  readonly top: number;
  readonly bottom: number;
  /** The radius of the mouth, in pixels. */
  readonly mouth: number;
  readonly bytes: Uint8ClampedArray<ArrayBuffer>;
  readonly pixels: Int32Array;
}

export function createScreen(
  width: number,
  height: number,
  renderer = new Renderer(width, height),
  berth: Berth = Berth.Tunnel,
  [index, of]: Strip = [0, 1],
): Screen {
  if (berth !== Berth.Glass && !renderer.holds(width, height))
    throw new RangeError(`The renderer has no room for ${width}×${height} pixels.`);
  const { buffer } = renderer.kernel.memory;
  // The air is worked out for eight lines at a time.
  const [top, bottom] = [index, index + 1].map((at) =>
    Math.min(height, 8 * Math.ceil((height * at) / of / 8)),
  );
  const start = renderer.kernel.fit(renderer.addressOf(berth), width, height, top, bottom);
  return {
    renderer,
    berth,
    width,
    height,
    top,
    bottom,
    mouth: mouthOf(width, height),
    bytes: new Uint8ClampedArray(buffer, start, 4 * width * height),
    pixels: new Int32Array(buffer, start, width * height),
  };
}

/** Turns the kernel to this screen, and finds its pixels' places unless it has them for this `view` already. */
export function survey({ renderer, berth, width, height, top, bottom }: Screen, view: string): void {
  const wanted = `${width} ${height} ${top} ${bottom} ${view}`;
  renderer.kernel.fit(renderer.addressOf(berth), width, height, top, bottom);
  if (renderer.surveyed[berth] !== wanted) renderer.kernel.survey();
  renderer.surveyed[berth] = wanted;
}
