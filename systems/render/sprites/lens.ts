import { clamp, length } from '../../../assets-gen/curves.ts';
import { MIDDLE, TALL } from '../../../assets-gen/tile.ts';
import { NOWHERE } from '../../../components/geometry.ts';
import { lens } from '../../../components/world.ts';
import { blend, pack } from '../ramps.ts';
import type { Screen } from '../screen.ts';
import type { Spot } from '../spots.ts';
import { boxAround, dab, onLaps, type Sheet, sizeAt } from './brush.ts';

/** In cells. */
const RADIUS = 0.7;
/** The share of the radius that is glass. */
const GLASS = 0.84;
/** The glass shows the tunnel out to this radius. */
const VIEW = 0.68;
const BRASS = pack(176, 116, 44);
const GLINT = pack(255, 240, 196);
const SHADOW = pack(2, 3, 10);

/** The frame is shrunk to at most this many pixels a side, and to this share of the mouth. */
const LARGEST_INSET = 128;
const INSET_SHARE = 0.17;
const inset = new Int32Array(LARGEST_INSET * LARGEST_INSET);

/** The planted Lens: a brass ring, and in its glass this very frame, so that the tunnel is inside itself. */
export function drawLens(sheet: Sheet): void {
  const { screen } = sheet;
  const { world } = sheet.scene;
  const cell = world.Lens.cell[lens(world)];
  if (cell === NOWHERE) return;
  const size = Math.min(LARGEST_INSET, Math.ceil(INSET_SHARE * screen.mouth)) | 0;
  takeInset(screen, size);
  onLaps(sheet, cell, 1, (lap, column) => {
    const spot = lap(column + 0.5, MIDDLE / TALL);
    drawGlass(screen, spot, size);
    drawRing(screen, spot);
  });
}

function takeInset({ pixels, width, height, mouth }: Screen, size: number): void {
  const step = (2 * VIEW * mouth) / size;
  const half = (step / 2) | 0;
  for (let y = 0; y < size; y++) {
    const line = ((height / 2 + (y - size / 2) * step) | 0) * width;
    for (let x = 0; x < size; x++) {
      const at = line + ((width / 2 + (x - size / 2) * step) | 0);
      inset[y * size + x] = blend(pixels[at], pixels[at + half * (width + 1)], 128);
    }
  }
}

function drawGlass(screen: Screen, spot: Spot, size: number): void {
  const { pixels, width } = screen;
  const glass = GLASS * RADIUS * sizeAt(spot) + 0.5;
  const scale = size / 2 / (glass + 1);
  const { left, right, top, bottom } = boxAround(screen, spot, glass);
  for (let y = top; y < bottom; y++) {
    const down = y + 0.5 - spot.y;
    const line = ((size / 2 + down * scale) | 0) * size;
    const half = halfChord(glass, down);
    const end = Math.min(right, spot.x + half + 0.5) | 0;
    for (let x = Math.max(left, spot.x - half + 0.5) | 0; x < end; x++) {
      pixels[y * width + x] = inset[line + ((size / 2 + (x + 0.5 - spot.x) * scale) | 0)];
    }
  }
}

function halfChord(radius: number, down: number): number {
  return Math.sqrt(Math.max(0, radius * radius - down * down));
}

function drawRing(screen: Screen, spot: Spot): void {
  const radius = RADIUS * sizeAt(spot);
  const glass = GLASS * radius;
  const shadow = 0.12 * radius;
  const bevel = 0.55 / (radius * (radius - glass));
  const { left, right, top, bottom } = boxAround(screen, spot, radius + shadow);
  for (let y = top; y < bottom; y++) {
    const down = y + 0.5 - spot.y;
    const [hole, rim] = [halfChord(glass - 0.5, down), halfChord(radius + shadow, down)];
    for (let x = left; x < right; x++) {
      const across = x + 0.5 - spot.x;
      if (Math.abs(across) < hole || Math.abs(across) > rim) continue;
      const out = length(across, down);
      const cover = Math.min(radius - out, out - glass) + 0.5;
      if (out > radius - 0.5) dab(screen, x, y, SHADOW, 0.8 - (0.8 * (out - radius)) / shadow);
      if (cover <= 0) continue;
      const shine = clamp(0.45 - bevel * (across + down) * (2 * out - radius - glass));
      dab(screen, x, y, blend(BRASS, GLINT, (256 * shine) | 0), cover);
    }
  }
}
