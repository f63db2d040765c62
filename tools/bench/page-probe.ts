// Runs in the built page, ahead of the game's own script, for the page suite.

export interface Tap {
  /** When the canvas first got a picture, in milliseconds since navigation began. */
  firstFrame: number;
  /** Of each picture that the tunnel's canvas has got. */
  widths: number[];
  /** Takes the frames from the display, and plays `count` of them at once, `ms` apart. */
  drive(count: number, ms: number): void;
}

declare global {
  interface Window {
    tap: Tap;
  }
}

/** Playwright sends this function as text, so it may use nothing from outside itself. */
export function installTap(): void {
  const request = window.requestAnimationFrame;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let waiting: FrameRequestCallback[] = [];
  let now = 0;
  let driven = false;

  function runFrame(ms: number): void {
    now += ms;
    const due = waiting;
    waiting = [];

    for (const callback of due) callback(now);
  }

  // The game is told that the display runs at 60 Hz, so that a busy machine does not give each frame more to do.
  request(function onDisplay() {
    if (driven) return;
    request(onDisplay);
    runFrame(1000 / 60);
  });
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  // These are not the browser's own numbers, so it must not be asked to cancel by them.
  window.cancelAnimationFrame = () => {};
  CanvasRenderingContext2D.prototype.putImageData = function (image: ImageData, x: number, y: number) {
    Reflect.apply(putImageData, this, [image, x, y]);
    if (this.canvas.id !== 'tunnel' || y > 0) return;
    window.tap.firstFrame ||= performance.now();
    window.tap.widths.push(image.width);
  };
  window.tap = {
    firstFrame: 0,
    widths: [],
    drive(count, ms) {
      driven = true;
      for (let frame = 0; frame < count; frame++) runFrame(ms);
    },
  };
}
