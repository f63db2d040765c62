import { length, TAU } from '../../assets-gen/curves.ts';
import { FULL_TURN, mouthOf, swirlAt } from './camera.ts';

export const MAX_ROWS = 4096;
export const ROW_SHIFT = 16;
export const ANGLE_MASK = (1 << ROW_SHIFT) - 1;
const ROWS_PER_PIXEL = 3;
/** Where the second scratch line starts. No browser's canvas is wider. */
export const UPPER_LINE = 66_000;

/** Two lines being drawn. The engine is quicker with an array that is always the same one than with a screen's. */
export const scratchLines = new Int32Array(2 * UPPER_LINE);

/** Pixels to draw into, with all that depends only on their number: nothing here changes with zoom or turn. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  /** The radius of the mouth, in pixels. */
  readonly mouth: number;
  readonly bytes: Uint8Array;
  readonly pixels: Int32Array;
  readonly lowerLine: Int32Array;
  readonly upperLine: Int32Array;
  /** The row and angle of each pixel of the lower right quarter. The other three are its mirrors. */
  readonly polar: Int32Array;
  /** A row is a thin circle of pixels. This many span one mouth. */
  readonly rowsPerMouth: number;
  /** By row: how far below the mouth, as a logarithm of the radius. */
  readonly sunk: Float64Array;
  readonly swirl: Int32Array;
  surveyed: boolean;
}

/** Screens of different sizes may share one `memory`, if it is large enough for each. */
export function createScreen(
  width: number,
  height: number,
  memory = new ArrayBuffer(width * height * 4),
): Screen {
  const mouth = mouthOf(width, height);
  const corner = length(width, height) / 2;
  const rows = Math.min(MAX_ROWS, Math.ceil(corner * ROWS_PER_PIXEL));
  return {
    width,
    height,
    mouth,
    bytes: new Uint8Array(memory, 0, width * height * 4),
    pixels: new Int32Array(memory, 0, width * height),
    lowerLine: scratchLines.subarray(0, width),
    upperLine: scratchLines.subarray(UPPER_LINE, UPPER_LINE + width),
    polar: new Int32Array(Math.ceil(width / 2) * Math.ceil(height / 2)),
    rowsPerMouth: (rows * mouth) / corner,
    sunk: new Float64Array(rows),
    swirl: new Int32Array(rows),
    surveyed: false,
  };
}

/** Fills in the tables. It is the only place where a pixel costs an arctangent, so it waits for first use. */
export function survey(screen: Screen): void {
  const { width, height, polar, rowsPerMouth, sunk, swirl } = screen;
  for (let row = 0; row < sunk.length; row++) {
    sunk[row] = -Math.log((row + 0.5) / rowsPerMouth);
    swirl[row] = swirlAt((row + 0.5) / rowsPerMouth);
  }
  const rowsPerPixel = rowsPerMouth / screen.mouth;
  let at = 0;
  for (let y = height % 2 ? 0 : 0.5; y < height / 2; y++) {
    for (let x = width % 2 ? 0 : 0.5; x < width / 2; x++) {
      polar[at++] = ((length(x, y) * rowsPerPixel) << ROW_SHIFT) | ((Math.atan2(y, x) / TAU) * FULL_TURN);
    }
  }
  screen.surveyed = true;
}
