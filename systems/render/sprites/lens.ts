import { MIDDLE, TALL } from '../../../assets-gen/tile.ts';
import { NOWHERE } from '../../../components/geometry.ts';
import { lens } from '../../../components/world.ts';
import { blend, pack } from '../ramps.ts';
import type { Screen } from '../screen.ts';
import type { Spot } from '../spots.ts';
import { boxAround, onLaps, type Pen, type Sheet, sizeAt, stroke } from './brush.ts';

/** In cells. */
const RADIUS = 0.7;
/** The share of the radius that is glass. */
const GLASS = 0.84;
/** The glass shows the tunnel out to this radius. */
const VIEW = 0.68;
/** Brass in its shadow, and a glint on the inside of that, in radii. */
const RIM: readonly Pen[] = [
  { core: pack(186, 124, 48), halo: 0, gauge: 1, reach: 1.22, shadow: 1 },
  { core: pack(255, 236, 186), halo: 0, gauge: 0.91, reach: 0, shadow: 0 },
];

/** The frame is shrunk to at most this many pixels a side, and to this share of the mouth. */
const LARGEST_INSET = 128;
const INSET_SHARE = 0.13;
const inset = new Int32Array(LARGEST_INSET * LARGEST_INSET);

/** The planted Lens: a brass ring, and in its glass this very frame, so that the tunnel is inside itself. */
export function drawLens(sheet: Sheet): void {
  const { screen } = sheet;
  const { world } = sheet.scene;
  const cell = world.Lens.cell[lens(world)];
  if (cell === NOWHERE) return;
  const size = Math.min(LARGEST_INSET, Math.ceil(INSET_SHARE * screen.mouth)) | 0;
  const strength = sheet.scene.look.calm ? 0.48 : 1;
  takeInset(screen, size);
  onLaps(sheet, cell, 1, (lap, column) => {
    const spot = lap(column + 0.5, MIDDLE / TALL);
    for (const pen of RIM)
      stroke(screen, spot, spot, pen, RADIUS * sizeAt(spot), sheet.clarity(spot) * strength);
    drawGlass(screen, spot, size);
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
  const glass = GLASS * RADIUS * sizeAt(spot);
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
