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
