import { mouthOf } from './camera.ts';
import { Berth, Renderer } from './renderer.ts';

/** Some of a screen's lines, between two shares of its height. */
export type Strip = readonly [from: number, to: number];

/** Pixels to draw into. Screens in one berth share their pixels, so each holds only the latest frame of any. */
export interface Screen {
  readonly renderer: Renderer;
  readonly berth: Berth;
  readonly width: number;
  readonly height: number;
  /** Only the lines from `top` to just above `bottom` are drawn. */
  top: number;
  bottom: number;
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
): Screen {
  if (berth !== Berth.Glass && !renderer.holds(width, height))
    throw new RangeError(`The renderer has no room for ${width}×${height} pixels.`);
  const { buffer } = renderer.kernel.memory;
  const start = renderer.kernel.fit(renderer.addressOf(berth), width, height, 0, height);
  return {
    renderer,
    berth,
    width,
    height,
    top: 0,
    bottom: height,
    mouth: mouthOf(width, height),
    bytes: new Uint8ClampedArray(buffer, start, 4 * width * height),
    pixels: new Int32Array(buffer, start, width * height),
  };
}

/** From now on only this strip is drawn. The air is worked out for eight lines at a time. */
export function keepTo(screen: Screen, strip: Strip): void {
  [screen.top, screen.bottom] = strip.map((share) =>
    Math.min(screen.height, 8 * Math.ceil((screen.height * share) / 8)),
  );
}

/** Turns the kernel to this screen, and finds its pixels' places unless it has them for this `view` already. */
export function survey({ renderer, berth, width, height, top, bottom }: Screen, view: string): void {
  const wanted = `${width} ${height} ${view}`;
  renderer.kernel.fit(renderer.addressOf(berth), width, height, top, bottom);
  if (renderer.surveyed[berth] !== wanted) renderer.kernel.survey();
  renderer.surveyed[berth] = wanted;
}
