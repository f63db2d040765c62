import fc from 'fast-check';
import { luminance } from '../../../assets-gen/palette.ts';
import { pick } from '../../../systems/render/camera.ts';
import { render } from '../../../systems/render/render.ts';
import { Renderer } from '../../../systems/render/renderer.ts';
import { STANDARD_LOOK } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { lapOf } from '../../../systems/render/spots.ts';
import { sceneOf } from '../../../systems/render/sync-scene.ts';

export const PLAIN = { ...STANDARD_LOOK, effects: 0 };

export const between = (min, max) => fc.double({ min, max, noNaN: true });

/** A shape, with its bands turned anyhow. */
export const turnedShapes = fc
  .record({
    bands: fc.integer({ min: 4, max: 11 }),
    columns: fc.integer({ min: 12, max: 32 }).map((half) => 2 * half),
    torsion: fc.integer({ min: 1, max: 7 }),
  })
  .chain((shape) =>
    fc.record({
      shape: fc.constant(shape),
      position: fc.array(
        fc.integer({ min: -500_000, max: 500_000 }).map((thousandths) => thousandths / 1000 + 1e-4),
        { minLength: shape.bands, maxLength: shape.bands },
      ),
    }),
  );

/** One renderer serves a whole file of tests, which spares painting every tile for each. */
export const renderer = new Renderer(900, 900);

/** A copy of what `draw` puts on a screen. */
export function drawnBy(draw, width, height, on = renderer) {
  const screen = createScreen(width, height, on);
  draw(screen);
  const pixels = screen.pixels.slice();
  return { ...screen, pixels, bytes: new Uint8Array(pixels.buffer) };
}

export function frameOf(scene, width = 200, height = 120, on = renderer) {
  return drawnBy((screen) => render(screen, scene), width, height, on);
}

export function stillOf({ world }, look = PLAIN, size = 300) {
  return frameOf(sceneOf(world, look), size, size);
}

/** The pixels that differ in some channel by more than `slack`. */
export function differences(a, b, slack = 0) {
  const found = [];
  const apart = (byte) => Math.abs(a.bytes[byte] - b.bytes[byte]) > slack;
  for (let at = 0; at < a.pixels.length; at++) {
    if (a.pixels[at] !== b.pixels[at] && [0, 1, 2].some((channel) => apart(4 * at + channel))) found.push(at);
  }
  return found;
}

/** The cell that picking finds at a pixel, or `nudge` away from its centre. */
export function pickAt({ camera }, { width, height, mouth }, at, nudge = [0, 0]) {
  const x = (at % width) + 0.5 + nudge[0] - width / 2;
  const y = Math.floor(at / width) + 0.5 + nudge[1] - height / 2;
  return pick(camera, x / mouth, y / mouth);
}

/** The pixel at a place of a ring. */
export function pixelAt({ camera }, { width, height }, ring, column, down) {
  const { x, y } = lapOf(camera, { left: 0, top: 0, width, height }, ring)(column, down);
  return Math.floor(y) * width + Math.floor(x);
}

export function greyAt({ bytes }, at) {
  return luminance(bytes[4 * at], bytes[4 * at + 1], bytes[4 * at + 2]);
}
