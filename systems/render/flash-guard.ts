import { clamp, mix, rise } from '../../assets-gen/curves.ts';
import { bands } from '../../components/world.ts';
import { isCrystal } from './ending.ts';
import { brighten, flatten, INK, luminanceOf } from './ramps.ts';
import type { Scene } from './scene.ts';

// Flash safety. A flash is a swing of 0.1 in luminance, and three a second is the limit. So as a band speeds up,
// its weave streaks along the way that it moves, and other patterns keep their hues and give up luminance contrast.
// Faster still, whole cells do.

/** Speeds are averaged over about this long. */
const MEMORY_SECONDS = 0.3;
const CHURN_SECONDS = 0.6;
/** The flattening comes and goes no faster than this, so that it is not itself a blink. */
const ONSET_SECONDS = 0.09;
const RECOVERY_SECONDS = 0.5;
/** The most light and dark pairs that a cell shows: across it, down it, and down a crystal. */
const PAIRS_ACROSS = 4.4;
const PAIRS_DOWN = 8;
const CRYSTAL_PAIRS = 2.8;
/** Safely under a flash, with room for the dip between two hues. */
const SAFE_RANGE = 0.085;
/** The brightest cell's range starts here. Calm mode starts lower, where the same range is easier to see. */
const OWN_FLOOR = 0.05;
const CALM_FLOOR = 0.04;
/** Calm mode dims thread to this share of its light. */
const CALM_THREAD = 0.165;
/** Every cell's range starts here once whole cells go by too fast. */
const COMMON_FLOOR = 0.005;

function follow(shares: Float64Array, band: number, wanted: number, seconds: number): boolean {
  const was = shares[band];
  shares[band] = clamp(wanted, was - seconds / RECOVERY_SECONDS, was + seconds / ONSET_SECONDS);
  return shares[band] !== was;
}

/** Takes in one frame's motion. Returns whether the flattening changed. */
export function trackPace(scene: Scene, zoomed: number, seconds: number): boolean {
  const { pace } = scene;
  const kept = Math.exp(-seconds / MEMORY_SECONDS);
  // However many ticks and cuts come between two frames, the picture changes once.
  pace.churn = pace.churn * Math.exp(-seconds / CHURN_SECONDS) + Math.min(1, pace.jumps);
  pace.jumps = 0;
  pace.zoomed = pace.zoomed * kept + zoomed;
  const bandsPerSecond = pace.zoomed / MEMORY_SECONDS;
  const pairsDown = isCrystal(scene) ? CRYSTAL_PAIRS : PAIRS_DOWN;
  let changed = false;
  for (const band of bands(scene.world)) {
    pace.travel[band] *= kept;
    const columnsPerSecond = pace.travel[band] / MEMORY_SECONDS;
    // Both in pairs a second, of which three are allowed. A cell and its neighbour make one pair; so does a band.
    const cellHertz = columnsPerSecond / 2 + bandsPerSecond;
    const patternHertz = columnsPerSecond * PAIRS_ACROSS + bandsPerSecond * pairsDown;
    const wash = Math.max(rise(2.1, 2.9, pace.churn), rise(1.2, 2.2, cellHertz));
    changed = follow(pace.quietArcs, band, rise(0.5, 1, patternHertz), seconds) || changed;
    changed = follow(pace.wash, band, wash, seconds) || changed;
    const dull = Math.max(wash, rise(1.9, 2.7, cellHertz + bandsPerSecond * pairsDown));
    changed = follow(pace.dull, band, dull, seconds) || changed;
    changed = follow(pace.blur, band, Math.max(dull, rise(1.9, 2.7, patternHertz)), seconds) || changed;
  }
  return changed;
}

/** Makes the colours being mixed safe to show in `band`, which needs `share` of the flattening. */
export function limitFlashing({ pace, look }: Scene, band: number, share: number): void {
  const ink = Math.min(1, luminanceOf(INK));
  const floor = mix((look.calm ? CALM_FLOOR : OWN_FLOOR) * ink ** 1.5, COMMON_FLOOR, pace.wash[band]);
  if (look.calm) flatten(floor, SAFE_RANGE * mix(0.6, 1, rise(0, 0.5, ink)), 1);
  else flatten(floor, SAFE_RANGE, share);
}

/** The same for thread. It is thin, and lies along the way that its band slides, so it is flattened only with its weave. */
export function limitThreadFlashing(scene: Scene, band: number): void {
  if (scene.look.calm) brighten(CALM_THREAD);
  flatten(mix(CALM_FLOOR, COMMON_FLOOR, scene.pace.wash[band]), SAFE_RANGE, scene.pace.dull[band]);
}

/** How sharp the least sharp band is. Effects that cross bands fade with it, and those that `fly` are off in calm mode. */
export function sharpness({ pace, look }: Scene, fly = true): number {
  let blur = fly && look.calm ? 1 : 0;
  for (const each of pace.dull) blur = Math.max(blur, each);
  return 1 - blur;
}
