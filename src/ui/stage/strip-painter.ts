import { drafting } from '../../../assets-gen/tile.ts';
import type { LoomWindow } from '../../../systems/render/loom.ts';
import { renderViews } from '../../../systems/render/render.ts';
import { Berth, Renderer } from '../../../systems/render/renderer.ts';
import type { Scene } from '../../../systems/render/scene.ts';
import { createScreen, keepTo, type Screen, type Strip } from '../../../systems/render/screen.ts';
import { warmTiles } from '../../../systems/render/warm-tiles.ts';

/** A new renderer has to paint its tiles again, so it is made this much larger than it need be. So is a buffer. */
const ROOM_TO_GROW = 1.25;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A frame that is asked for. A view that has not changed is left out. */
export interface Order {
  readonly scene: Scene;
  readonly tunnel?: Size;
  readonly loom?: Size & { readonly window: LoomWindow };
  /** The largest that either view is drawn. */
  readonly room: Size;
  /** It is only passing, and so small that rough tiles will do. */
  readonly rough?: boolean;
}

/** Some lines of a view, at the start of `buffer`. */
export interface Lines extends Size {
  readonly view: 'tunnel' | 'loom';
  readonly top: number;
  readonly bottom: number;
  readonly buffer: ArrayBuffer;
}

export interface Painted {
  readonly lines: readonly Lines[];
  readonly ms: number;
}

/** Paints one strip of each view of a frame, on whichever thread it stands. */
export class StripPainter {
  /** Rough tiles are kept apart, so that none is left in a sharp picture. */
  #rough: StripPainter | undefined;
  #renderer: Renderer | undefined;
  #screens = new Map<Berth, Screen>();
  #warming: Generator<number> | undefined;

  /** It fills the `spare` buffers that it is handed, so that a frame need not allocate its pixels. */
  paint({ rough, ...order }: Order, strip: Strip, spare: ArrayBuffer[]): Painted {
    if (rough) {
      this.#rough ??= new StripPainter();
      return drafting(this.#rough.paint.bind(this.#rough, order, strip, spare));
    }
    const { scene, tunnel, loom, room } = order;
    const start = performance.now();
    if (!this.#renderer?.holds(room.width, room.height)) {
      this.#renderer = new Renderer(ROOM_TO_GROW * room.width, ROOM_TO_GROW * room.height);
      this.#screens.clear();
      this.#warming = warmTiles(this.#renderer.tiles);
    }
    const round = tunnel && this.#screenFor(tunnel, Berth.Tunnel, strip);
    const flat = loom && this.#screenFor(loom, Berth.Loom, strip);
    renderViews({ tunnel: round, loom: flat && [flat, loom.window] }, scene);
    const lines = [round && linesOf('tunnel', round, spare), flat && linesOf('loom', flat, spare)];
    return { lines: lines.filter((each) => each !== undefined), ms: performance.now() - start };
  }

  /** Paints a tile that is likely to be wanted. Gives whether there are more. */
  warm(): boolean {
    return this.#warming?.next().done === false;
  }

  #screenFor({ width, height }: Size, berth: Berth, strip: Strip): Screen {
    let screen = this.#screens.get(berth);
    if (screen?.width !== width || screen.height !== height)
      screen = createScreen(width, height, this.#renderer, berth);
    this.#screens.set(berth, screen);
    keepTo(screen, strip);
    return screen;
  }
}

function linesOf(
  view: Lines['view'],
  { width, height, top, bottom, pixels }: Screen,
  spare: ArrayBuffer[],
): Lines {
  const drawn = pixels.subarray(top * width, bottom * width);
  const used = spare.shift();
  const buffer =
    used && used.byteLength >= drawn.byteLength
      ? used
      : new ArrayBuffer(4 * Math.ceil(ROOM_TO_GROW * drawn.length));
  new Int32Array(buffer).set(drawn);
  return { view, width, height, top, bottom, buffer };
}
