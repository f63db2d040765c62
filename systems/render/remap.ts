import { clamp, mix, rise } from '../../assets-gen/curves.ts';
import { MIP_START, MIPS, TILE_HEIGHT, TILE_WIDTH } from '../../assets-gen/tile.ts';
import { BANDS, COLUMNS, wrap } from '../../components/geometry.ts';
import { atlas } from './atlas.ts';
import { BAND, type Camera, COLUMN, FULL_TURN, turnOf, zoomOf } from './camera.ts';
import { ramps } from './ramps.ts';
import { MAX_ROWS, type Screen } from './screen.ts';
import { SLIVERS, STRIP_LENGTH, STRIPS, zones } from './zones.ts';

const rows = new Int32Array(2 * MAX_ROWS);

export function layRows(screen: Screen, camera: Camera): void {
  const { sunk, swirl } = screen;
  const zoom = zoomOf(camera);
  const scale = BAND / Math.log(camera.depth);
  const mouthMip = Math.log2((TILE_WIDTH * COLUMNS) / (2 * Math.PI * screen.mouth));
  let ring = NaN;
  let turn = 0;
  let band = 0;
  for (let row = 0; row < sunk.length; row++) {
    const depth = zoom + Math.floor(sunk[row] * scale);
    if (Math.floor(depth / BAND) !== ring) {
      ring = Math.floor(depth / BAND);
      turn = turnOf(camera, ring);
      band = wrap(ring, BANDS);
    }
    const down = (depth - ring * BAND) / BAND;
    const strip = band * STRIPS + Math.floor(down * STRIPS);
    const mip = clamp(Math.floor(mouthMip + sunk[row] * Math.LOG2E + 0.15), 0, MIPS - 1);
    const texel = MIP_START[mip] + Math.floor(down * (TILE_HEIGHT >> mip)) * (TILE_WIDTH >> mip);
    const light = mix(0.62, 1, rise(0, 0.16, down)) * mix(1, 0.55, rise(-0.1, -0.85, sunk[row]));
    rows[2 * row] = (strip * STRIP_LENGTH * COLUMN) / SLIVERS + wrap(-turn - swirl[row], FULL_TURN);
    rows[2 * row + 1] = ((light * 255) << 23) | (texel << 8) | (3 + mip);
  }
}

function colourAt(angle: number, texels: number, shift: number, light: number): number {
  const look = zones[(angle >> 8) & 0x7fff];
  const tone = atlas[((look & ~0x7fff) + texels + ((angle & 1023) >> shift)) & 0x1ffffff];
  return ramps[(look + ((tone * light) >> 10)) & 0x7fff];
}

export function remap(screen: Screen, scanlines: number, aberration: number): void {
  const { width, height } = screen;
  const across = (width + 1) >> 1;
  for (let y = 0; y < (height + 1) >> 1; y++) {
    const gain = y % 3 === 1 ? Math.round(256 * (1 - scanlines)) : 256;
    lines(
      screen,
      y * across,
      across,
      ((height >> 1) + y) * width,
      (((height - 1) >> 1) - y) * width,
      gain,
      Math.round(aberration * 65536),
    );
  }
}

function lines(
  screen: Screen,
  from: number,
  across: number,
  lower: number,
  upper: number,
  gain: number,
  spread: number,
): void {
  const { polar, pixels, bytes, width } = screen;
  const right = width >> 1;
  const left = (width - 1) >> 1;
  for (let x = 0; x < across; x++) {
    const place = polar[from + x];
    const row = (place >> 15) & 0x1ffe;
    const angle = place & 0xffff;
    const turn = rows[row];
    const packed = rows[row + 1];
    const texels = (packed >> 8) & 0x7fff;
    const light = ((packed >>> 23) * gain) >> 8;
    const back = x - ((x * spread) >> 16);
    const a = colourAt(turn + angle, texels, packed, light);
    pixels[lower + right + x] = a;
    bytes[(lower + right + back) << 2] = a;
    const b = colourAt(turn + 24575 - angle, texels, packed, light);
    pixels[lower + left - x] = b;
    bytes[(lower + left - back) << 2] = b;
    const c = colourAt(turn + 24576 + angle, texels, packed, light);
    pixels[upper + left - x] = c;
    bytes[(upper + left - back) << 2] = c;
    const d = colourAt(turn + 49151 - angle, texels, packed, light);
    pixels[upper + right + x] = d;
    bytes[(upper + right + back) << 2] = d;
  }
}
