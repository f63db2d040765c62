import type { CueName } from '../../assets-gen/tones/strike.ts';
import { bandOf, columnOf, type Shaped } from '../../components/geometry.ts';
import type { News, NewsKind } from '../../components/news.ts';
import { noteOf, ROOT_HERTZ, scaleOf } from './scale.ts';

/** One short sound. */
export interface Cue {
  readonly name: CueName;
  /** Multiplies its pitch. */
  readonly rate: number;
  readonly level: number;
  /** Seconds before a cue of this name may play again, so that a busy or fast game is not too noisy. */
  readonly rest: number;
}

export const REFUSAL: Cue = { name: 'refusal', rate: 1, level: 0.3, rest: 0.25 };

/** `note` is that of the band where it happened, and `tune` that of the column. */
const CUES: Partial<Record<NewsKind, (note: number, tune: number) => Cue>> = {
  caught: (note) => ({ name: 'catch', rate: 2 * note, level: 0.24, rest: 0.08 }),
  woven: (note) => ({ name: 'catch', rate: note, level: 0.13, rest: 0.08 }),
  ring: (note) => ({ name: 'ring', rate: note, level: 0.26, rest: 1.9 }),
  arc: (note) => ({ name: 'crystal', rate: note, level: 0.08, rest: 1.4 }),
  // Each column has a note, so the rain plays a tune on the weave.
  fed: (_, tune) => ({ name: 'drop', rate: tune, level: 0.06, rest: 0.9 }),
  snap: () => ({ name: 'snap', rate: 1, level: 0.2, rest: 0.9 }),
  storm: (note) => ({ name: 'storm', rate: note, level: 0.28, rest: 3 }),
  eye: () => ({ name: 'eye', rate: 1, level: 0.05, rest: 4 }),
};

export function cuesOf(news: readonly News[], world: Shaped): Cue[] {
  const scale = scaleOf(world.shape);
  return news.flatMap(({ kind, cell }) => {
    const tune = noteOf(scale, columnOf(world, cell) % world.shape.bands);
    const cue = CUES[kind]?.(noteOf(scale, bandOf(world, cell)), tune);
    return cue ? inKey(world, cue) : [];
  });
}

/** Moves a cue into the tunnel's key. */
export function inKey(world: Shaped, cue: Cue): Cue {
  return { ...cue, rate: (cue.rate * scaleOf(world.shape).rootHertz) / ROOT_HERTZ };
}
