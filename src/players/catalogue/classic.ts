import { isSameShape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import stored from './classic.json';
import { type Catalogue, type StoredScore, winFrom } from './edition.ts';

/** By seed, the scores of the first release's `weaver` in the full game and the short. The file is never regenerated. */
const wins: Record<string, readonly StoredScore[]> = stored.wins;

export const CLASSIC_SEEDS: readonly string[] = Object.keys(wins);

export const CLASSIC_CATALOGUE: Catalogue = {
  winsIn: (shape, voices) =>
    isSameShape(shape, STANDARD_SHAPE)
      ? CLASSIC_SEEDS.map((seed) => winFrom(seed, wins[seed][voices ? 0 : 1]))
      : [],
};
