import { SCALES } from './governor.ts';
import type { Lines, Size } from './strip-painter.ts';

/** With fewer pixels the inner rings cannot be read, and a slow picture is better than a useless one. */
const FEWEST_PIXELS = 175_000;

export type Box = Omit<DOMRect, 'toJSON'>;

/** A canvas element, which follows its box and is given its picture in strips. */
export class Canvas {
  #element: HTMLCanvasElement | null = null;
  /** The full size of the last picture that was asked for it. It has none if it is new, or the browser has wiped it. */
  #asked = '';
  box: Box = { x: 0, y: 0, left: 0, top: 0, right: 0, bottom: 0, width: 0, height: 0 };

  /** Each screen has an element of its own. */
  attach(element: HTMLCanvasElement | null): void {
    this.#element = element;
    this.#asked = '';
    element?.addEventListener('contextrestored', () => (this.#asked = ''));
    this.measure();
  }

  measure(): void {
    this.box = this.#element?.getBoundingClientRect() ?? this.box;
  }

  get shown(): boolean {
    return this.#element !== null && this.box.width > 0 && this.box.height > 0;
  }

  /** Whether it needs a picture even though nothing in it has changed. It says so once. */
  lacksPicture(): boolean {
    const [was, { width, height }] = [this.#asked, this.sizeAt(0)];
    this.#asked = `${width} ${height}`;
    return this.#asked !== was;
  }

  /** Its pixels at a level of the governor's. */
  sizeAt(level: number): Size {
    const [width, height] = [this.box.width, this.box.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    const coarsest = Math.min(1, Math.sqrt(FEWEST_PIXELS / width / height));
    const scale = SCALES.findLast((each, at) => at <= level && each >= coarsest) ?? 1;
    return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  }

  show({ width, height, top, bottom, buffer }: Lines): void {
    const element = this.#element;
    if (!element || top === bottom) return;
    if (element.width !== width) element.width = width;
    if (element.height !== height) element.height = height;
    // With no GPU, smoothing a coarse picture costs more than drawing a full one.
    element.style.imageRendering = 2 * width < this.sizeAt(0).width + 2 ? 'pixelated' : '';
    const image = new ImageData(new Uint8ClampedArray(buffer, 0, 4 * width * (bottom - top)), width);
    element.getContext('2d', { alpha: false })?.putImageData(image, 0, top);
  }
}
