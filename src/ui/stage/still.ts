// Pictures that are drawn once, by the game's own renderer.

import { themeFor } from '../../../assets-gen/themes.ts';
import { render } from '../../../systems/render/render.ts';
import { Renderer } from '../../../systems/render/renderer.ts';
import type { Scene } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { drawSwatch } from '../../../systems/render/swatch.ts';

/** One frame of a scene. */
export function stillOf(scene: Scene, width: number, height: number): ImageData {
  const screen = createScreen(width, height, new Renderer(width, height));
  render(screen, scene);
  return new ImageData(screen.bytes.slice(), width);
}

/** A square of the weave with one of the eight looks, as it lies at the top of the tunnel. */
export function swatchOf(look: number, size: number): ImageData {
  const image = new ImageData(size, size);
  drawSwatch(new Int32Array(image.data.buffer), size, look);
  return image;
}

/** The colour of a dark square of haze in a tunnel of so many bands, for CSS. */
export function wallColour(bands: number): string {
  return `rgb(${themeFor(bands, 0).near.map((channel) => Math.round(channel * 0.3))})`;
}
