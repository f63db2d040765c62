import type { Shape } from '../../components/geometry.ts';

/** The notes of one tunnel. Every voice comes to a whole number of hertz, which its loop needs. */
export interface Scale {
  readonly rootHertz: number;
  /** Each band's pitch over the root. */
  readonly ratios: readonly number[];
  /** The voice that only a helix sounds: the root again, higher up. */
  readonly octave: number;
}

/** The root of seven bands, on which the cues are recorded. */
export const ROOT_HERTZ = 112;

/** The just major scale, spread upward from its fourth: a chord, where one octave would be a cluster. */
const MAJOR = [1, 3 / 2, 5 / 2, 15 / 4, 9 / 2, 45 / 8, 27 / 4];
/** More notes than that scale has. They are all overtones of one low note, so they still fuse when in tune. */
const OVERTONES = [2, 3, 5, 7, 9, 11, 13, 19, 21, 25, 30].map((harmonic) => harmonic / 2);

/** By the number of bands. A larger tunnel is in a lower key, so a Descent sinks as it goes. */
const SCALES: Readonly<Record<number, Scale>> = {
  4: { rootHertz: 168, ratios: [1, 3 / 2, 9 / 4, 5 / 2], octave: 4 },
  5: { rootHertz: 144, ratios: MAJOR.slice(0, 5), octave: 8 },
  6: { rootHertz: 128, ratios: MAJOR.slice(0, 6), octave: 8 },
  7: { rootHertz: ROOT_HERTZ, ratios: MAJOR, octave: 8 },
  8: { rootHertz: 104, ratios: OVERTONES.slice(0, 8), octave: 8 },
  9: { rootHertz: 96, ratios: OVERTONES.slice(0, 9), octave: 8 },
  10: { rootHertz: 88, ratios: OVERTONES.slice(0, 10), octave: 8 },
  11: { rootHertz: 80, ratios: OVERTONES, octave: 8 },
};

export function scaleOf({ bands }: Pick<Shape, 'bands'>): Scale {
  return SCALES[bands];
}

/** A band's note, brought down into the root's own octave. */
export function noteOf({ ratios }: Scale, band: number): number {
  return ratios[band] / 2 ** Math.floor(Math.log2(ratios[band]));
}

/** The note that lies `share` of the way up the scale, from the root at 0 to its octave at 1. */
export function noteAlong(scale: Scale, share: number): number {
  const notes = [...scale.ratios.map((_, band) => noteOf(scale, band)).sort((a, b) => a - b), 2];
  return notes[Math.round(share * (notes.length - 1))];
}
