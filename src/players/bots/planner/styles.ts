import type { Style } from './planner.ts';

const STEADY = { arcsFirst: 0, cellsPerTick: 1, spareCells: 1, care: 0.9, rehearses: true };

/** A whole ring first, which pays double and lets no torrent start. */
export const ROOF_FIRST: Style = { ...STEADY, roofShare: 1 };

/** Never a ring: each voice that joins raises the pay for the next. */
export const STAIR_FIRST: Style = { ...STEADY, roofShare: 0.6, arcsFirst: 1 };

/** The least helix that counts, with no limit on moves. */
export const HEADLONG: Style = { ...STEADY, roofShare: 0.3, cellsPerTick: Infinity, spareCells: 0 };

/** A drag weaves many cells. Seeing late, it steers early. */
export const LEARNING: Style = {
  ...STEADY,
  roofShare: 1,
  cellsPerTick: Infinity,
  care: 0.6,
  rehearses: false,
};
