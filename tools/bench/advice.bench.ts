import { median } from '../../src/study/statistics.ts';
import { follow } from './advice-follower.ts';
import type { Figure } from './measure.ts';

const SHAPES = [
  { bands: 4, columns: 24 },
  { bands: 7, columns: 48 },
  { bands: 11, columns: 48 },
];
const SEEDS = 20;
const TICKS = 1200;

/** How far the goal line alone gets a player. */
export async function measure(): Promise<Figure[]> {
  return SHAPES.map((shape) => {
    const games = Array.from({ length: SEEDS }, (_, seed) =>
      follow({ seed: String(seed + 1), shape }, TICKS),
    );
    const wins = games.filter(({ outcome }) => outcome === 'octave').map(({ tick }) => tick);
    return {
      name: `${shape.bands}×${shape.columns}, doing only what the line says`,
      value: `${wins.length} of ${SEEDS} won, at a median of ${median(wins)} ticks`,
    };
  });
}
