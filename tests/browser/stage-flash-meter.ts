// WCAG 2.3.1 as a measurement, for frames of 1024×768. It samples every fourth pixel each way.

export const WIDTH = 1024;
export const HEIGHT = 768;
const STEP = 4;
const ACROSS = WIDTH / STEP;
const DOWN = HEIGHT / STEP;
const WINDOW_ACROSS = Math.floor(341 / STEP);
const WINDOW_DOWN = 256 / STEP;
/** One more than three flashes take. */
const TOO_MANY = 7;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

export function luminanceAt(bytes, at) {
  return 0.2126 * LINEAR[bytes[at]] + 0.7152 * LINEAR[bytes[at + 1]] + 0.0722 * LINEAR[bytes[at + 2]];
}

function rednessAt(bytes, at) {
  const red = LINEAR[bytes[at]];
  const rest = LINEAR[bytes[at + 1]] + LINEAR[bytes[at + 2]];
  return red >= 4 * rest ? 320 * (red - rest) : 0;
}

/** Follows one quantity in every pixel from peak to valley, and keeps the frames of its latest swings. */
class Swings {
  high = new Float32Array(ACROSS * DOWN).fill(-Infinity);
  low = new Float32Array(ACROSS * DOWN).fill(Infinity);
  heading = new Int8Array(ACROSS * DOWN);
  count = new Int32Array(ACROSS * DOWN);
  frames = new Int32Array(ACROSS * DOWN * TOO_MANY).fill(-1e9);
  /** The frame of the seventh swing back. */
  since = new Int32Array(ACROSS * DOWN).fill(-1e9);

  see(pixel, value, frame, least, darkerUnder) {
    if (value > this.high[pixel]) this.high[pixel] = value;
    if (value < this.low[pixel]) this.low[pixel] = value;
    const rose =
      this.heading[pixel] <= 0 && value - this.low[pixel] >= least && this.low[pixel] < darkerUnder;
    const fell = this.heading[pixel] >= 0 && this.high[pixel] - value >= least && value < darkerUnder;
    if (!rose && !fell) return;
    this.heading[pixel] = rose ? 1 : -1;
    this.high[pixel] = value;
    this.low[pixel] = value;
    this.frames[pixel * TOO_MANY + (this.count[pixel]++ % TOO_MANY)] = frame;
    this.since[pixel] = this.frames[pixel * TOO_MANY + (this.count[pixel] % TOO_MANY)];
  }
}

/** Feed it frames. `worst` is the greatest share of any 341×256 window that has flashed too often; 0.25 fails. */
export class FlashMeter {
  worst = 0;
  worstSecond = 0;
  #frame = 0;
  #light = new Swings();
  #red = new Swings();
  #sums = new Int32Array((ACROSS + 1) * (DOWN + 1));
  #framesPerSecond;

  constructor(framesPerSecond) {
    this.#framesPerSecond = framesPerSecond;
  }

  see(bytes) {
    const frame = this.#frame++;
    const [light, red, sums] = [this.#light, this.#red, this.#sums];
    const secondAgo = frame - this.#framesPerSecond;
    for (let y = 0, pixel = 0; y < DOWN; y++) {
      for (let x = 0, inLine = 0; x < ACROSS; x++, pixel++) {
        const at = 4 * STEP * (y * WIDTH + x);
        light.see(pixel, luminanceAt(bytes, at), frame, 0.1, 0.8);
        red.see(pixel, rednessAt(bytes, at), frame, 20, Infinity);
        if (light.since[pixel] > secondAgo || red.since[pixel] > secondAgo) inLine++;
        sums[(y + 1) * (ACROSS + 1) + x + 1] = sums[y * (ACROSS + 1) + x + 1] + inLine;
      }
    }
    for (let y = 0; y + WINDOW_DOWN <= DOWN; y += 2) {
      for (let x = 0; x + WINDOW_ACROSS <= ACROSS; x += 2) {
        const top = y * (ACROSS + 1) + x;
        const bottom = top + WINDOW_DOWN * (ACROSS + 1);
        const flashing = sums[bottom + WINDOW_ACROSS] - sums[bottom] - sums[top + WINDOW_ACROSS] + sums[top];
        const share = flashing / (WINDOW_ACROSS * WINDOW_DOWN);
        if (share > this.worst) [this.worst, this.worstSecond] = [share, frame / this.#framesPerSecond];
      }
    }
  }
}
