import { TILE_SIZE } from '../../assets-gen/tile.ts';
import { atlas } from './atlas.ts';
import { COLUMN, COLUMN_BITS, FULL_TURN } from './camera.ts';
import { RAMP_BITS, ramps } from './ramps.ts';
import { LIGHT_BITS, rows } from './rows.ts';
import { ANGLE_MASK, ROW_SHIFT, type Screen, scratchLines, UPPER_LINE } from './screen.ts';
import { SLIVER_BITS, zones } from './zones.ts';

// The pixel loops: polar table → row → zone → tile → ramp. They are bound by arithmetic, not by memory,
// so the four mirrored pixels share one row, and each opposite pair shares one texel address.
// `| 0` and `>>> 0` spare the engine its overflow and sign checks.

const HALF_TURN = FULL_TURN / 2;
const ZONE_SHIFT = COLUMN_BITS - SLIVER_BITS;
const OPPOSITE = HALF_TURN >> ZONE_SHIFT;
const IN_COLUMN = COLUMN - 1;
const RAMP_PART = TILE_SIZE - 1;
const TILE_PART = ~RAMP_PART;
const LIGHT_PART = (1 << LIGHT_BITS) - 1;
const TONE_SHIFT = LIGHT_BITS + 8 - RAMP_BITS;
const SCANLINE_PITCH = 3;
const SPREAD_BITS = 16;
/**
 * Beyond this radius, outside the seven rings in play, the patterns are large enough to be drawn as a checkerboard:
 * each line redraws every second pixel, and keeps the others from the line before.
 */
const FOCUS = 1.02;

const reds = new Uint8Array(scratchLines.buffer);
const UPPER_REDS = 4 * UPPER_LINE;

function colourAt(zone: number, texel: number, light: number): number {
  const look = zones[zone >>> 0];
  const tone = atlas[((look & TILE_PART) + texel) >>> 0];
  return ramps[(look + (Math.imul(tone, light) >> TONE_SHIFT)) & RAMP_PART];
}

function texelAt(angle: number, packed: number): number {
  return ((packed >> LIGHT_BITS) + ((angle & IN_COLUMN) >> packed)) | 0;
}

/** Draws every `step`th pixel of a stretch of the lower right quarter, with its three mirrors. */
function drawStretch(
  { polar, width }: Screen,
  start: number,
  from: number,
  to: number,
  step: number,
  dimming: number,
): void {
  const last = (width - 1) | 0;
  for (let right = from | 0; right < (to | 0); right = (right + step) | 0) {
    const place = polar[(start + right) >>> 0];
    const row = (place >>> ROW_SHIFT) << 1;
    const turn = rows[row];
    const packed = rows[row | 1];
    const light = ((packed & LIGHT_PART) - dimming) | 0;
    const left = (last - right) | 0;

    const ahead = (turn + (place & ANGLE_MASK)) | 0;
    const aheadTexel = texelAt(ahead, packed);
    scratchLines[right >>> 0] = colourAt(ahead >> ZONE_SHIFT, aheadTexel, light);
    scratchLines[(UPPER_LINE + left) >>> 0] = colourAt((ahead >> ZONE_SHIFT) + OPPOSITE, aheadTexel, light);

    const behind = (turn - (place & ANGLE_MASK) + HALF_TURN - 1) | 0;
    const behindTexel = texelAt(behind, packed);
    scratchLines[left >>> 0] = colourAt(behind >> ZONE_SHIFT, behindTexel, light);
    scratchLines[(UPPER_LINE + right) >>> 0] = colourAt(
      (behind >> ZONE_SHIFT) + OPPOSITE,
      behindTexel,
      light,
    );
  }
}

/** Pulls the red of the pixels just drawn toward the middle, the more the further out they are. */
function driftRed(width: number, from: number, spread: number): void {
  const last = (width - 1) | 0;
  // Nearer in than this, the drift rounds to nothing.
  const first = (from + 2 * Math.floor((1 << SPREAD_BITS) / spread)) | 0;
  for (let right = first; right <= last; right = (right + 2) | 0) {
    const lag = (Math.imul(right - from, spread) >> (SPREAD_BITS + 1)) << 3;
    const east = right << 2;
    const west = (last - right) << 2;
    reds[(east - lag) >>> 0] = reds[east >>> 0];
    reds[(west + lag) >>> 0] = reds[west >>> 0];
    reds[(UPPER_REDS + east - lag) >>> 0] = reds[(UPPER_REDS + east) >>> 0];
    reds[(UPPER_REDS + west + lag) >>> 0] = reds[(UPPER_REDS + west) >>> 0];
  }
}

/** `scanlines` is how much darker every third line is; `aberration`, how far red drifts for each pixel out of focus. */
export function remap(screen: Screen, scanlines: number, aberration: number): void {
  const { width, height, pixels, lowerLine, upperLine } = screen;
  const middle = width >> 1;
  const spread = (aberration * (1 << SPREAD_BITS)) | 0;
  for (let lower = height >> 1, y = 0; lower < height; lower++, y++) {
    const start = y * (width - middle) - middle;
    const dimming = y % SCANLINE_PITCH === 1 ? (scanlines * LIGHT_PART) | 0 : 0;
    const edge = Math.min(width, middle + Math.sqrt(Math.max(0, (FOCUS * screen.mouth) ** 2 - y * y))) | 0;
    const stitch = edge + ((edge + y) & 1);
    drawStretch(screen, start, middle, y === 0 ? width : edge, 1, dimming);
    drawStretch(screen, start, stitch, width, 2, dimming);
    if (spread > 0) driftRed(width, stitch, spread);
    pixels.set(lowerLine, lower * width);
    pixels.set(upperLine, (height - 1 - lower) * width);
  }
}
