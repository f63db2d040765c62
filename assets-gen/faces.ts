import { length, mix, offWhole, rise } from './curves.ts';
import { chance, cloud } from './noise.ts';
import { MIDDLE, paint, sketch, TILE_WIDTH, type Tile } from './tile.ts';

// No lid or lash is drawn. Noise is mirrored, pulled toward a hollow and thresholded, and the viewer does the rest.

/**
 * One cell's `part` (−1, 0 or 1) of the face that `seed` gives, over `under`.
 * As `formed` goes from 0 to 1, scattered blots gather into rings round a stare.
 */
export function paintFace(tile: Tile, under: Tile, seed: number, part: number, formed: number): void {
  const wide = mix(0.62, 0.85, chance(seed, 1));
  const high = mix(0.24, 0.36, chance(seed, 2));
  const iris = mix(0.2, 0.3, chance(seed, 3));
  const slit = mix(1, 2.2, chance(seed, 4) ** 2);
  const reach = mix(0.42, 1, formed);
  (formed === 1 ? paint : sketch)(tile, (x, y, texel) => {
    const across = Math.abs(part + x - 0.5);
    const down = y - MIDDLE;
    if (length(across, down * 0.95) > reach) return under[texel] / 255;
    const blot = cloud(seed, (across * TILE_WIDTH * 1.3) | 0, (y * TILE_WIDTH * 1.3) | 0);
    const cover = rise(reach, reach - 0.1, length(across, down * 0.95) + 0.25 * Math.abs(blot));
    if (cover === 0) return under[texel] / 255;

    const grit = cloud(seed + 77, (across * TILE_WIDTH * 4) | 0, (y * TILE_WIDTH * 4) | 0);
    const hollow = (across * across) / (wide * wide) + Math.abs(down) / high - 1;
    const field = mix(2.4 * blot + 0.5, 0.62 * hollow + 0.75 * blot, formed) + 0.22 * grit;
    const folds = mix(0.03, 0.72, rise(0.26, 0.36, offWhole(2.6 * field)));
    const out = length(across, down) + 0.14 * blot + 0.05 * grit;
    const pupil = length(across * slit, down) + 0.06 * grit;
    const fibres = mix(0.2, 0.6, rise(-0.08, 0.08, grit)) * rise(iris, iris - 0.07, out);
    const stare = mix(1, fibres * rise(0.11, 0.14, pupil), rise(iris + 0.015, iris - 0.015, out) * formed);
    return mix(under[texel] / 255, mix(folds, stare, rise(0.02, -0.03, field)), cover);
  });
}
