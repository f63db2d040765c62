import { MIDDLE, TALL } from '../../../assets-gen/tile.ts';
import { lens } from '../../../components/world.ts';
import { pack } from '../ramps.ts';
import type { Screen } from '../screen.ts';
import type { Spot } from '../spots.ts';
import { boxAround, calming, disc, onLaps, type Pen, type Sheet, sizeAt } from './brush.ts';

/** In cells. */
const RADIUS = 0.7;
/** The share of the radius that is glass. */
const GLASS = 0.84;
/** Brass in its shadow, and a glint on the inside of that, in radii. */
const RIM: readonly Pen[] = [
  { core: pack(186, 124, 48), halo: 0, gauge: 1, reach: 1.22, shadow: 1 },
  { core: pack(255, 236, 186), halo: 0, gauge: 0.91, reach: 0, shadow: 0 },
];

/** The planted Lens: a brass ring, and in its glass this very tunnel, so that it is inside itself. */
export function drawLens(sheet: Sheet): void {
  const { screen, glass } = sheet;
  const { world } = sheet.scene;
  if (!glass) return;
  const strength = calming(sheet.scene);
  onLaps(sheet, world.Lens.cell[lens(world)], 1, (lap, column) => {
    const spot = lap(column + 0.5, MIDDLE / TALL);
    for (const pen of RIM) disc(screen, spot, pen, RADIUS * sizeAt(spot), sheet.clarity(spot) * strength);
    drawGlass(screen, spot, glass);
  });
}

function drawGlass(screen: Screen, spot: Spot, { pixels: inset, width: size }: Screen): void {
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
