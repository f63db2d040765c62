import { luminance } from '../../../assets-gen/palette.ts';
import { pick } from '../../../systems/render/camera.ts';
import { render } from '../../../systems/render/render.ts';
import { STANDARD_LOOK } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { sceneOf } from '../../../systems/render/sync-scene.ts';

export const PLAIN = { ...STANDARD_LOOK, effects: 0 };

/** Draws a scene on a screen of its own. */
export function frameOf(scene, width = 200, height = 120) {
  const screen = createScreen(width, height);
  render(screen, scene);
  return screen;
}

export function stillOf({ world }, look = PLAIN, size = 300) {
  return frameOf(sceneOf(world, look), size, size);
}

export function differences(a, b) {
  const found = [];
  for (let at = 0; at < a.pixels.length; at++) if (a.pixels[at] !== b.pixels[at]) found.push(at);
  return found;
}

/** The cell that picking finds at a pixel, or `nudge` away from its centre. */
export function pickAt({ camera }, { width, height, mouth }, at, nudge = [0, 0]) {
  const x = (at % width) + 0.5 + nudge[0] - width / 2;
  const y = Math.floor(at / width) + 0.5 + nudge[1] - height / 2;
  return pick(camera, x / mouth, y / mouth);
}

export function greyAt({ bytes }, at) {
  return luminance(bytes[4 * at], bytes[4 * at + 1], bytes[4 * at + 2]);
}
