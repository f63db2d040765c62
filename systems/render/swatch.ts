import { clamp } from '../../assets-gen/curves.ts';
import { CHARGE_STEPS, CLOTH_PALETTES } from '../../assets-gen/palette.ts';
import { MIP_START, MIPS, TILE_WIDTH } from '../../assets-gen/tile.ts';
import { tileIn } from './atlas.ts';
import { pour, RAMP_BITS, ramps, SPARE_RAMP, setRamp } from './ramps.ts';
import { clothTile } from './tiles.ts';

/** Fills a square of pixels with well-charged cloth. */
export function drawSwatch(pixels: Int32Array, size: number, alignment: number): void {
  const tile = tileIn(clothTile(alignment));
  const mip = clamp(Math.floor(Math.log2(TILE_WIDTH / size)), 0, MIPS - 1);
  const width = TILE_WIDTH >> mip;
  pour(CLOTH_PALETTES[alignment][(CHARGE_STEPS * 3) / 4]);
  setRamp(SPARE_RAMP);
  for (let at = 0; at < pixels.length; at++) {
    const x = Math.floor(((at % size) * width) / size);
    const y = Math.floor((Math.floor(at / size) * width) / size);
    pixels[at] = ramps[tile[MIP_START[mip] + y * width + x] >> (8 - RAMP_BITS)];
  }
}
