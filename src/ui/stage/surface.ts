import { Renderer } from '../../../systems/render/renderer.ts';
import { createScreen, type Screen } from '../../../systems/render/screen.ts';
import { SCALES } from './governor.ts';

/** Coarser than this, the inner rings cannot be read, and a slow picture is better than a useless one. */
const FEWEST_LINES = 360;
/** A new renderer has to paint its tiles again, so it is made this much wider and taller than it need be. */
const ROOM_TO_GROW = 1.25;

/** A canvas, and a screen for each scale. All are made when the size changes, so a frame allocates none. */
export class Surface {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  #renderer: Renderer | undefined;
  #layers: { screen: Screen; image: ImageData }[] = [];
  box: DOMRect;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    // The canvas's own size must not feed back into its box.
    canvas.style.contain = 'size';
    this.box = canvas.getBoundingClientRect();
  }

  /** There is none until the surface has been fitted. */
  get renderer(): Renderer | undefined {
    return this.#renderer;
  }

  measure(): void {
    this.box = this.#canvas.getBoundingClientRect();
  }

  /** Follows the box and the pixel ratio. Returns whether either has changed. */
  fit(): boolean {
    const width = Math.max(1, Math.round(this.box.width * devicePixelRatio));
    const height = Math.max(1, Math.round(this.box.height * devicePixelRatio));
    const full = this.#layers[0]?.screen;
    if (full?.width === width && full.height === height) return false;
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
    if (this.#canvas.width !== screen.width) this.#canvas.width = screen.width;
    if (this.#canvas.height !== screen.height) this.#canvas.height = screen.height;
    this.#context.putImageData(image, 0, 0);
  }
}
