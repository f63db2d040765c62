import { clamp } from '../../../assets-gen/curves.ts';
import { packetOf } from '../../../systems/render/packet.ts';
import { ifAllowed } from '../browser/storage.ts';
import Painter from './painter.ts?worker&inline';
import { type Order, type Painted, StripPainter } from './strip-painter.ts';

/** Each painter makes its own tiles, so a second is worth having only for more pixels than this. */
const PIXELS_FOR_TWO = 900_000;
const NUDGE = 0.004;

interface Hand {
  readonly worker: Worker;
  /** The buffers of its last frame, to go back with the next. */
  spare: ArrayBuffer[];
}

/** The workers that paint frames, a strip each. On a site that forbids them, the page's own thread does. */
export class Crew {
  readonly #painter = new StripPainter();
  readonly #hands: Hand[] = [];
  #forbidden = false;
  /** The share of the lines that the first of two painters takes. */
  #cut = 0.5;
  /** Gives up waiting for the frame in hand. */
  #abandon: (() => void) | undefined;

  #hire(wanted: number): void {
    while (!this.#forbidden && this.#hands.length < wanted) {
      const worker = ifAllowed(() => new Painter());
      if (!worker) this.#dismiss();
      else {
        worker.onerror = (event) => {
          // If the fault is the renderer's, it will come again on this thread, where it is reported.
          event.preventDefault();
          this.#dismiss();
        };
        this.#hands.push({ worker, spare: [] });
      }
    }
  }

  /** One frame at a time. Its strips are good until the next is asked for. It gives none if a worker fails. */
  paint(order: Order): Promise<Painted[]> {
    const pixels = [order.tunnel, order.loom].reduce(
      (sum, view) => sum + (view ? view.width * view.height : 0),
      0,
    );
    const wanted = pixels > PIXELS_FOR_TWO && navigator.hardwareConcurrency > 1 ? 2 : 1;
    this.#hire(wanted);
    if (this.#forbidden) return Promise.resolve([this.paintHere(order)]);
    const packed = { ...order, scene: packetOf(order.scene) };
    const cuts = wanted > 1 ? [0, this.#cut, 1] : [0, 1];
    const finished: number[] = [];
    const strips = this.#hands.slice(0, wanted).map(
      (hand, index) =>
        new Promise<Painted>((resolve) => {
          hand.worker.onmessage = ({ data }: MessageEvent<Painted>) => {
            hand.spare = data.lines.map(({ buffer }) => buffer);
            // The first to finish takes a little more of the next frame.
            if (wanted > 1 && finished.push(index) === 1)
              this.#cut = clamp(this.#cut + (index ? -NUDGE : NUDGE), 0.3, 0.7);
            resolve(data);
          };
          hand.worker.postMessage([packed, cuts.slice(index, index + 2), hand.spare], hand.spare);
        }),
    );
    return new Promise((resolve) => {
      this.#abandon = () => resolve([]);
      Promise.all(strips).then(resolve);
    });
  }

  paintHere(order: Order): Painted {
    return this.#painter.paint(order, [0, 1], []);
  }

  #dismiss(): void {
    this.#forbidden = true;
    for (const { worker } of this.#hands.splice(0)) worker.terminate();
    this.#abandon?.();
  }
}
