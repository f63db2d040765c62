import { themeFor } from '../../../assets-gen/themes.ts';
import { drawSwatch } from '../../../systems/render/swatch.ts';
import { el } from '../dom.ts';

const painted = new Map<string, ImageData>();

/** A square of the cloth with one of the eight looks, as it lies at the top of the tunnel. */
export function clothSwatch(look: number, size: number): HTMLCanvasElement {
  const key = `${look} ${size}`;
  const image = painted.get(key) ?? new ImageData(size, size);
  if (!painted.has(key)) drawSwatch(new Int32Array(image.data.buffer), size, look);
  painted.set(key, image);
  const canvas = el('canvas', { width: size, height: size, 'aria-hidden': 'true' });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

/** The colour of a light or a dark square of haze in a tunnel of so many bands, for CSS. */
export function wallColour(bands: number, light: boolean): string {
  return `rgb(${themeFor(bands, 0).near.map((channel) => Math.round(channel * (light ? 0.9 : 0.3)))})`;
}
