import { rise } from '../../assets-gen/curves.ts';
import { BANDS } from '../../components/geometry.ts';
import { flatten, luminanceOf } from './ramps.ts';
import type { Scene } from './scene.ts';

// Flash safety. A flash is a swing of 0.1 in luminance, and three a second is the limit. So as a band speeds up,
// its colours keep their hues and give up luminance contrast: first within each cell, then between cells.

/** Travel is summed over about this long, so a short nudge dims nothing. */
const MEMORY_SECONDS = 0.6;
const RECOVERY_SECONDS = 0.8;
/** The most light and dark pairs that a cell shows, across it and down it. */
const PAIRS_ACROSS = 4;
const PAIRS_DOWN = 6;
/** Safely under a flash, with room for the dip between two hues. */
const SAFE_RANGE = 0.075;
/** The luminance at which everything meets once whole cells go by too fast. */
const COMMON_FLOOR = 0.02;
/** In calm mode nothing is brighter than this plus the safe range. */
const CALM_FLOOR = 0.1;

/** Takes in one frame's motion. Returns whether the flattening changed. */
export function keepPace({ pace }: Scene, zoomed: number, seconds: number): boolean {
  const kept = Math.exp(-seconds / MEMORY_SECONDS);
  const recovered = seconds / RECOVERY_SECONDS;
  // However many ticks pass between two frames, the picture changes once.
  pace.churn = pace.churn * kept + Math.min(1, pace.jumps);
  pace.jumps = 0;
  let changed = false;
  for (let band = 0; band < BANDS; band++) {
    pace.travel[band] = pace.travel[band] * kept + (zoomed * PAIRS_DOWN) / PAIRS_ACROSS;
    const columnsPerSecond = pace.travel[band] / MEMORY_SECONDS;
    const churned = rise(2.1, 2.9, pace.churn);
    const wash = Math.max(churned, rise(2, 3.2, columnsPerSecond), pace.wash[band] - recovered);
    const blur = Math.max(wash, rise(1.9, 3.1, columnsPerSecond * PAIRS_ACROSS), pace.blur[band] - recovered);
    changed ||= blur !== pace.blur[band] || wash !== pace.wash[band];
    pace.blur[band] = blur;
    pace.wash[band] = wash;
  }
  return changed;
}

/** Makes the colours being mixed safe to show in `band`. */
export function soothe({ pace, look }: Scene, band: number): void {
  const own = Math.max(0, 0.4 * luminanceOf(3) - SAFE_RANGE / 2) * (look.calm ? CALM_FLOOR / 0.36 : 1);
  flatten(own + (COMMON_FLOOR - own) * pace.wash[band], SAFE_RANGE, look.calm ? 1 : pace.blur[band]);
}

/** How sharp the least sharp band is. Effects that cross bands fade with it. */
export function sharpness({ pace, look }: Scene): number {
  let blur = look.calm ? 1 : 0;
  for (let band = 0; band < BANDS; band++) blur = Math.max(blur, pace.blur[band]);
  return 1 - blur;
}
