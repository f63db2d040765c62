import { drawSwatch } from '../../../systems/render/swatch.ts';
import { el } from '../dom.ts';

/** A square of the cloth of one alignment, as it lies at the top of the tunnel. */
export function clothSwatch(alignment: number, size: number): HTMLCanvasElement {
  const image = new ImageData(size, size);
  drawSwatch(new Int32Array(image.data.buffer), size, alignment);
  const canvas = el('canvas', { width: size, height: size, 'aria-hidden': 'true' });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
