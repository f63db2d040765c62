import { length, mix, offWhole } from './curves.ts';
import { cloud } from './noise.ts';
import { MIDDLE, sketch, TILE_WIDTH, type Tile, toneAt } from './tile.ts';

/** A pattern `melted` (0–1) of the way into contour ripples: it runs first, and then the rings show through. */
export function paintMelt(tile: Tile, pattern: Tile, melted: number): void {
  sketch(tile, (x, y, texel) => {
    const swell = cloud(0, texel % TILE_WIDTH, (texel / TILE_WIDTH) | 0);
    const contour = 2 * offWhole(2.6 * length(x - 0.5, y - MIDDLE) + 0.55 * swell + 0.6 * melted);
    const run = melted * (0.35 * swell + 0.14 * (contour - 0.5));
    return mix(toneAt(pattern, x + run, y + run), 0.1 + 0.9 * contour, melted);
  });
}
