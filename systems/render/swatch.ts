import { clamp, fraction } from '../../assets-gen/curves.ts';
import { CHARGE_STEPS, STOPS, WEAVE_PALETTES } from '../../assets-gen/palette.ts';
import { MIP_START, MIPS, TILE_SIZE, TILE_WIDTH } from '../../assets-gen/tile.ts';
import { paintWeave } from '../../assets-gen/weave.ts';
import { beginMix, blend, colourOf } from './ramps.ts';

/** Fills a square of pixels with weave that sings. */
export function drawSwatch(pixels: Int32Array, size: number, look: number): void {
  const tile = new Uint8Array(TILE_SIZE);
  paintWeave(tile, look);
  const mip = clamp(Math.floor(Math.log2(TILE_WIDTH / size)), 0, MIPS - 1);
  const width = TILE_WIDTH >> mip;
  beginMix(WEAVE_PALETTES[look][(CHARGE_STEPS * 5) / 8]);
  for (let at = 0; at < pixels.length; at++) {
    const x = Math.floor(((at % size) * width) / size);
    const y = Math.floor((Math.floor(at / size) * width) / size);
    const stop = (tile[MIP_START[mip] + y * width + x] / 256) * (STOPS - 1);
    pixels[at] = blend(colourOf(stop | 0), colourOf((stop | 0) + 1), 256 * fraction(stop));
  }
}
