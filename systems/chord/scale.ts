/** Every voice comes to a whole number of hertz on this root, which its loop needs. */
export const ROOT_HERTZ = 112;

/**
 * Each band's pitch over the root. These are the seven notes of the just major scale, spread upward from its
 * fourth so that no two neighbours are closer than a third: a chord, where one octave would be a cluster.
 */
export const RATIOS: readonly number[] = [1, 3 / 2, 5 / 2, 15 / 4, 9 / 2, 45 / 8, 27 / 4];

/** The eighth voice, above them all, which only a helix sounds. */
export const OCTAVE_RATIO = 8;

/** A band's note, brought down into the root's own octave. */
export function noteOf(band: number): number {
  return RATIOS[band] / 2 ** Math.floor(Math.log2(RATIOS[band]));
}
