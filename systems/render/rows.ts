import { clamp, mix, rise, TAU } from '../../assets-gen/curves.ts';
import { MIP_START, MIPS, TILE_HEIGHT, TILE_WIDTH } from '../../assets-gen/tile.ts';
import { BANDS, COLUMNS, wrap } from '../../components/fixed-geometry.ts';
import { BAND, type Camera, COLUMN, FULL_TURN, turnOf, zoomOf } from './camera.ts';
import { MAX_ROWS, type Screen } from './screen.ts';
import { SLIVERS, STRIP_LENGTH, STRIPS } from './zones.ts';

/**
 * All that zoom and turn change, as two numbers for each thin circle of pixels.
 * The first, added to an angle, finds a zone. The second packs the line of the tile, then a byte of light,
 * and last the shift from angle to texel: a shift reads only its lowest five bits, so that needs no unpacking.
 */
export const rows = new Int32Array(2 * MAX_ROWS);
export const LIGHT_BITS = 16;

/** An angle within a column, shifted by this, is a texel of the full-size tile. */
const TEXEL_SHIFT = Math.log2(COLUMN / TILE_WIDTH);
/** Above 0, a smaller copy of the tile is chosen a little early. */
const MIP_BIAS = 0.1;

/** Each ring lies in the shadow of the last. The corners dim only outside the mouth, so charge reads true inside. */
function lightAt(down: number, sunk: number): number {
  return mix(0.66, 1, rise(-0.03, 0.15, down)) * mix(1, 0.6, rise(-0.08, -0.85, sunk));
}

export function layRows(screen: Screen, camera: Camera): void {
  const { sunk, swirl } = screen;
  const zoom = zoomOf(camera);
  const scale = BAND / Math.log(camera.depth);
  const mouthMip = Math.log2((TILE_WIDTH * COLUMNS) / (TAU * screen.mouth)) + MIP_BIAS;
  let ring = Infinity;
  let turn = 0;
  let band = 0;
  for (let row = 0; row < sunk.length; row++) {
    const depth = zoom + Math.floor(sunk[row] * scale);
    if (depth < ring * BAND) {
      ring = Math.floor(depth / BAND);
      turn = turnOf(camera, ring);
      band = wrap(ring, BANDS);
    }
    const down = (depth - ring * BAND) / BAND;
    const strip = band * STRIPS + Math.floor(down * STRIPS);
    const mip = clamp(Math.floor(mouthMip + sunk[row] * Math.LOG2E), 0, MIPS - 1) | 0;
    const line = MIP_START[mip] + Math.floor(down * (TILE_HEIGHT >> mip)) * (TILE_WIDTH >> mip);
    rows[2 * row] = strip * STRIP_LENGTH * (COLUMN / SLIVERS) + wrap((-turn - swirl[row]) | 0, FULL_TURN);
    rows[2 * row + 1] = (line << LIGHT_BITS) | ((lightAt(down, sunk[row]) * 255) << 8) | (TEXEL_SHIFT + mip);
  }
}
