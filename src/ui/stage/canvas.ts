import { Renderer } from '../../../systems/render/renderer.ts';
import { createScreen, type Screen } from '../../../systems/render/screen.ts';
import { SCALES } from './governor.ts';

/** Coarser than this, the inner rings cannot be read, and a slow picture is better than a useless one. */
const FEWEST_LINES = 360;
/** A new renderer has to paint its tiles again, so it is made this much wider and taller than it need be. */
const ROOM_TO_GROW = 1.25;

export type Box = Omit<DOMRect, 'toJSON'>;

/** A canvas, and a screen for each scale. All are made when the size changes, so a frame allocates none. */
export class Canvas {
  #element: HTMLCanvasElement | undefined;
  /** The element is new, or the browser has wiped it. */
  #blank = true;
  #renderer: Renderer | undefined;
  #layers: { screen: Screen; image: ImageData }[] = [];
  box: Box = { x: 0, y: 0, left: 0, top: 0, right: 0, bottom: 0, width: 0, height: 0 };

  /** Each screen has an element of its own. The renderer, with all the tiles that it has painted, stays. */
  attach(element: HTMLCanvasElement): void {
    this.#element = element;
    this.#blank = true;
    element.addEventListener('contextrestored', () => (this.#blank = true));
    this.measure();
  }

  /** There is none until the canvas has been fitted. */
  get renderer(): Renderer | undefined {
    return this.#renderer;
  }

  measure(): void {
    this.box = this.#element?.getBoundingClientRect() ?? this.box;
  }

  /** Follows the box and the pixel ratio. Returns whether the picture must be drawn again. */
  fit(): boolean {
    const width = Math.max(1, Math.round(this.box.width * devicePixelRatio));
    const height = Math.max(1, Math.round(this.box.height * devicePixelRatio));
    const full = this.#layers[0]?.screen;
    if (full?.width === width && full.height === height) return this.#blank;
    if (!this.#renderer?.holds(width, height))
      this.#renderer = new Renderer(ROOM_TO_GROW * width, ROOM_TO_GROW * height);
    const coarsest = Math.min(1, FEWEST_LINES / Math.min(width, height));
    this.#layers = SCALES.filter((scale) => scale >= coarsest).map((scale) => {
      const screen = createScreen(Math.ceil(width * scale), Math.ceil(height * scale), this.#renderer);
      return { screen, image: new ImageData(screen.bytes, screen.width) };
    });
    return true;
  }

  show(level: number, draw: (screen: Screen) => void): void {
    const { screen, image } = this.#layers[Math.min(level, this.#layers.length - 1)];
    draw(screen);
    const element = this.#element;
    if (!element) return;
    if (element.width !== screen.width) element.width = screen.width;
    if (element.height !== screen.height) element.height = screen.height;
    element.getContext('2d', { alpha: false })?.putImageData(image, 0, 0);
    this.#blank = false;
  }
}
