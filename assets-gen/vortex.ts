import { fraction, length, mix, rise, TAU } from './curves.ts';
import { MIDDLE, paint, SOFT, type Tile } from './tile.ts';

const ARMS = 4;
/** A vortex is taller than it is wide, as its cell is. */
const SQUEEZE = 0.76;
/** In cell widths: the radius of a vortex that is spent, of one that is full, and of the ring round it. */
const SMALLEST = 0.13;
const LARGEST = 0.42;
const RING = 0.45;

function square(turns: number): number {
  return Math.tanh(4.5 * Math.sin(TAU * turns));
}

/**
 * A small tunnel of its own, a spiral checker with a light at the end, which shrinks with its `life` (0–1) inside a
 * ring that runs down like a clock. A `chirality` of +1 winds clockwise, and −1 the other way.
 */
export function paintVortex(tile: Tile, chirality: number, life: number): void {
  const hole = mix(SMALLEST, LARGEST, life ** 0.8);
  paint(tile, (x, y) => {
    const across = x - 0.5;
    const down = (y - MIDDLE) * SQUEEZE;
    const out = length(across, down);
    if (out > RING + 0.06) return 0.06;
    if (out < hole) {
      const arm = (ARMS * Math.atan2(down, chirality * across)) / TAU + 1.3 * Math.log(out);
      return mix(0.46 + 0.38 * square(arm) * square(1.25 * Math.log(out)), 1, rise(0.14, 0.02, out));
    }
    const lit = fraction(Math.atan2(across, -down) / TAU) < life;
    const gauge = lit ? 0.042 : 0.016;
    return mix(0.06, lit ? 0.92 : 0.36, rise(gauge + SOFT, gauge - SOFT, Math.abs(out - RING)));
  });
}
