import { fraction, rise, TAU } from '../../assets-gen/curves.ts';
import { ASH, GOLD, ICE, THROAT_LIGHT } from '../../assets-gen/palette.ts';
import { FULL_TURN } from './camera.ts';
import { blend, pour, RAMP_BITS, ramps, SPARE_RAMP, setRamp, stirIn } from './ramps.ts';
import type { Scene } from './scene.ts';
import { ANGLE_MASK, MAX_ROWS, ROW_SHIFT, type Screen } from './screen.ts';

const RAMP_TOP = (1 << RAMP_BITS) - 1;
/** Depth haze starts at this radius, among the smallest of the seven rings in play. */
const HAZE_RADIUS = 0.31;
const RAY_SHIFT = 6;

/** Shafts of light: by angle, the 256ths by which the glow sees a pixel's distance as shortened. */
const rays = Int32Array.from({ length: (FULL_TURN >> (RAY_SHIFT + 2)) + 1 }, (_, ray) => {
  const angle = (TAU * (ray << RAY_SHIFT)) / FULL_TURN;
  return 234 + 13 * Math.cos(22 * angle) + 9 * Math.cos(36 * angle);
});
const colours = new Int32Array(MAX_ROWS);
const shares = new Int32Array(MAX_ROWS);

/** The light at the end takes the mood of the world. */
function mixLight({ signals, world, endingSeconds }: Scene): void {
  pour(THROAT_LIGHT);
  stirIn(ICE, rise(0.2, 0.65, signals.cold));
  if (world.Tunnel.outcome === 'octave') stirIn(GOLD, rise(0, 3, endingSeconds));
  stirIn(ASH, rise(0, 0.9, signals.peril));
}

/** Sinks the far rings in haze, and lights the end of the tunnel. */
export function drawThroat(screen: Screen, scene: Scene): void {
  const { width, height, polar, pixels, rowsPerMouth } = screen;
  mixLight(scene);
  setRamp(SPARE_RAMP);
  const reach = 0.15 * (1 + 0.2 * scene.signals.order - 0.5 * scene.signals.peril);
  const rows = Math.floor(HAZE_RADIUS * rowsPerMouth);
  for (let row = 0; row < rows; row++) {
    const radius = row / rowsPerMouth;
    const tone = Math.min(RAMP_TOP, (1.14 * RAMP_TOP) / (1 + 1.6 * (radius / reach) ** 1.5));
    colours[row] = blend(ramps[tone | 0], ramps[Math.ceil(tone)], (256 * fraction(tone)) | 0);
    shares[row] = 256 * rise(HAZE_RADIUS, 0.01, radius) ** 1.15;
  }
  const across = (width + 1) >> 1;
  for (let y = 0; y < HAZE_RADIUS * screen.mouth; y++) {
    const lower = ((height >> 1) + y) * width;
    const upper = (((height - 1) >> 1) - y) * width;
    for (let x = 0; x < across; x++) {
      const place = polar[y * across + x];
      const row = place >> ROW_SHIFT;
      if (row >= rows) break;
      const glow = colours[(row * rays[(place & ANGLE_MASK) >> RAY_SHIFT]) >> 8];
      const right = (width >> 1) + x;
      const left = width - 1 - right;
      const lowerRight = blend(pixels[lower + right], glow, shares[row]);
      const lowerLeft = blend(pixels[lower + left], glow, shares[row]);
      const upperLeft = blend(pixels[upper + left], glow, shares[row]);
      pixels[upper + right] = blend(pixels[upper + right], glow, shares[row]);
      pixels[lower + right] = lowerRight;
      pixels[lower + left] = lowerLeft;
      pixels[upper + left] = upperLeft;
    }
  }
}
