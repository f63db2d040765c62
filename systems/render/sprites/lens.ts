import { clamp, length } from '../../../assets-gen/curves.ts';
import { MIDDLE, TALL } from '../../../assets-gen/tile.ts';
import { bandOf, columnOf, NOWHERE } from '../../../components/geometry.ts';
import { lens } from '../../../components/world.ts';
import { blend, pack } from '../ramps.ts';
import type { Scene } from '../scene.ts';
import type { Screen } from '../screen.ts';
import { around, dab, lapsOf, type Perch, perchAt } from './brush.ts';

/** In cell widths. */
const RADIUS = 0.7;
/** The share of the radius that is glass. */
const GLASS = 0.84;
/** The glass shows the tunnel out to this radius. */
const VIEW = 0.68;
const BRASS = pack(176, 116, 44);
const GLINT = pack(255, 240, 196);
const SHADOW = pack(2, 3, 10);

const INSET = 96;
const inset = new Int32Array(INSET * INSET);

/** The planted Lens: a brass ring, and in its glass this very frame, so that the tunnel is inside itself. */
export function drawLens(screen: Screen, { world, camera }: Scene): void {
  const cell = world.Lens.cell[lens(world)];
  if (cell === NOWHERE) return;
  takeInset(screen);
  for (const ring of lapsOf(screen, camera, bandOf(cell))) {
    drawRing(screen, perchAt(screen, camera, ring, columnOf(cell) + 0.5, MIDDLE / TALL));
  }
}

function takeInset({ pixels, width, height, mouth }: Screen): void {
  const step = (2 * VIEW * mouth) / INSET;
  const half = (step / 2) | 0;
  for (let y = 0; y < INSET; y++) {
    const line = ((height / 2 + (y - INSET / 2) * step) | 0) * width;
    for (let x = 0; x < INSET; x++) {
      const at = line + ((width / 2 + (x - INSET / 2) * step) | 0);
      const below = at + half * width;
      const upper = blend(pixels[at], pixels[at + half], 128);
      inset[y * INSET + x] = blend(upper, blend(pixels[below], pixels[below + half], 128), 128);
    }
  }
}

function drawRing(screen: Screen, perch: Perch): void {
  const radius = RADIUS * perch.cellWidth;
  const glass = GLASS * radius;
  const shadow = 0.2 * radius;
  const scale = INSET / 2 / (glass + 1);
  around(screen, perch, radius + shadow, (x, y, across, down) => {
    const out = length(across, down);
    if (out < glass + 0.5) {
      const seen = inset[((INSET / 2 + down * scale) | 0) * INSET + ((INSET / 2 + across * scale) | 0)];
      screen.pixels[y * screen.width + x] = seen;
    } else dab(screen, x, y, SHADOW, 0.8 - (0.8 * (out - radius)) / shadow);
    const cover = Math.min(radius - out, out - glass) + 0.5;
    if (cover <= 0) return;
    const shine = clamp(
      0.45 - (0.55 * (across + down) * (2 * out - radius - glass)) / (radius * (radius - glass)),
    );
    dab(screen, x, y, blend(BRASS, GLINT, (256 * shine) | 0), cover);
  });
}
