import { drawSwatch } from '../../../systems/render/swatch.ts';

/** A square of the cloth of one alignment, as it lies at the top of the tunnel. */
export function clothSwatch(alignment: number, size: number): ImageData {
  const image = new ImageData(size, size);
  drawSwatch(new Int32Array(image.data.buffer), image.width, alignment);
  return image;
}
