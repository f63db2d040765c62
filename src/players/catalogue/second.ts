import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import { spellShape } from '../../engine/setup/shape.ts';
import { type Catalogue, type StoredScore, winFrom } from './edition.ts';
import stored from './second.json';

/** By shape, then by seed, the best win by a bot of the second release. The file is never regenerated. */
const pars: Record<string, Record<string, { readonly score: StoredScore }>> = stored;

export const SECOND_CATALOGUE: Catalogue = {
  winsIn(shape, voices) {
    const listed = voices && shape.torsion === STANDARD_SHAPE.torsion && pars[spellShape(shape)];
    return Object.entries(listed || {}).map(([seed, { score }]) => winFrom(seed, score));
  },
};
