import type { Page } from '../page.ts';

/** Bands of zoom for a pixel, a line and a page of scrolling. One notch of a wheel is half a band. */
const BANDS_PER_UNIT = [1 / 240, 1 / 6, 2];
/** A trackpad reports a pinch as small scrolls with Ctrl held. */
const PINCH_GAIN = 8;

/** Scrolling up dives inward. */
export function mountWheel({ board, stage }: Page): void {
  board.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      stage.zoomBy(-event.deltaY * BANDS_PER_UNIT[event.deltaMode] * (event.ctrlKey ? PINCH_GAIN : 1));
    },
    { passive: false },
  );
}
