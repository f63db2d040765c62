import { clamp, mix, rise } from '../../assets-gen/curves.ts';
import { blend, pack } from './ramps.ts';
import type { Scene } from './scene.ts';
import { MAX_ROWS, ROW_SHIFT, type Screen } from './screen.ts';

/** Depth haze starts at this radius, just inside the smallest of the seven rings in play. */
const HAZE_RADIUS = 0.36;

const colours = new Int32Array(MAX_ROWS);
const shares = new Int32Array(MAX_ROWS);

type Colour = readonly [red: number, green: number, blue: number];
const GREEN: Colour = [40, 235, 150];
const GOLD: Colour = [255, 196, 84];
const ICE: Colour = [140, 205, 255];
const EMBER: Colour = [120, 84, 96];

function glowOf({ signals }: Scene, channel: number): number {
  const ordered = mix(GREEN[channel], GOLD[channel], rise(0.55, 1, signals.order));
  return mix(mix(ordered, ICE[channel], rise(0.2, 0.7, signals.cold)), EMBER[channel], signals.peril);
}

/** Sinks the far rings in haze, and lights the end of the tunnel by the mood of the world. */
export function drawThroat(screen: Screen, scene: Scene): void {
  const { width, height, polar, pixels, rowsPerMouth } = screen;
  const red = glowOf(scene, 0);
  const green = glowOf(scene, 1);
  const blue = glowOf(scene, 2);
  const strength = (1 + 0.3 * scene.signals.order) * (1 - 0.8 * scene.signals.peril);
  const rows = Math.floor(HAZE_RADIUS * rowsPerMouth);
  for (let row = 0; row < rows; row++) {
    const radius = row / rowsPerMouth;
    const glow = clamp(1.5 * Math.exp(-radius / (0.105 * strength)));
    const core = Math.exp(-((radius / (0.042 * strength)) ** 2));
    colours[row] = pack(
      mix(red * glow * glow, 255, core),
      mix(green * glow, 255, core),
      mix(mix(30, blue, glow), 245, core),
    );
    shares[row] = 256 * rise(HAZE_RADIUS, 0.02, radius) ** 1.25;
  }
  const across = (width + 1) >> 1;
  for (let y = 0; y < HAZE_RADIUS * screen.mouth; y++) {
    const lower = ((height >> 1) + y) * width;
    const upper = (((height - 1) >> 1) - y) * width;
    for (let x = 0; x < across; x++) {
      const row = polar[y * across + x] >> ROW_SHIFT;
      if (row >= rows) break;
      const right = (width >> 1) + x;
      const left = width - 1 - right;
      const lowerRight = blend(pixels[lower + right], colours[row], shares[row]);
      const lowerLeft = blend(pixels[lower + left], colours[row], shares[row]);
      const upperLeft = blend(pixels[upper + left], colours[row], shares[row]);
      pixels[upper + right] = blend(pixels[upper + right], colours[row], shares[row]);
      pixels[lower + right] = lowerRight;
      pixels[lower + left] = lowerLeft;
      pixels[upper + left] = upperLeft;
    }
  }
}
