import { isSameShape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { type Catalogue, type StoredScore, winFrom } from './edition.ts';
import stored from './third.json';

/** By seed, `seeker`'s score in the standard tunnel. `npm run catalogue` writes the file. */
const pars: Record<string, StoredScore> = stored;

export const THIRD_SEEDS: readonly string[] = Object.keys(pars);

export const THIRD_CATALOGUE: Catalogue = {
  winsIn: (shape, voices) =>
    voices && isSameShape(shape, STANDARD_SHAPE) ? THIRD_SEEDS.map((seed) => winFrom(seed, pars[seed])) : [],
};
