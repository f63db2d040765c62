import type { CueName } from '../../assets-gen/tones/strike.ts';
import { BANDS, bandOf, columnOf } from '../../components/fixed-geometry.ts';
import type { News, NewsKind } from '../../components/news.ts';
import { noteOf } from './scale.ts';

/** One short sound. */
export interface Cue {
  readonly name: CueName;
  /** Multiplies its pitch. */
  readonly rate: number;
  readonly level: number;
  /** Seconds before another of its name may sound, so that a busy or hurried world is no din. */
  readonly rest: number;
}

export const REFUSAL: Cue = { name: 'refusal', rate: 1, level: 0.3, rest: 0.25 };

const CUES: Partial<Record<NewsKind, (cell: number) => Cue>> = {
  caught: (cell) => ({ name: 'catch', rate: 2 * noteOf(bandOf(cell)), level: 0.24, rest: 0.08 }),
  woven: (cell) => ({ name: 'catch', rate: noteOf(bandOf(cell)), level: 0.13, rest: 0.08 }),
  ring: (cell) => ({ name: 'crystal', rate: noteOf(bandOf(cell)) / 2, level: 0.16, rest: 1.9 }),
  arc: (cell) => ({ name: 'crystal', rate: noteOf(bandOf(cell)), level: 0.08, rest: 1.4 }),
  // Each column has a note, so the rain plays a tune on the cloth.
  fed: (cell) => ({ name: 'drop', rate: noteOf(columnOf(cell) % BANDS), level: 0.06, rest: 0.9 }),
  snap: () => ({ name: 'snap', rate: 1, level: 0.09, rest: 0.9 }),
  storm: () => ({ name: 'storm', rate: 1, level: 0.26, rest: 3 }),
  eye: () => ({ name: 'eye', rate: 1, level: 0.05, rest: 4 }),
};

export function cuesOf(news: readonly News[]): Cue[] {
  return news.flatMap(({ kind, cell }) => CUES[kind]?.(cell) ?? []);
}
