import { changedRules, type Edition } from '../../engine/editions/editions.ts';
import { modeFieldsOf } from '../../engine/setup/mode.ts';
import { FOUNDING_POOL } from '../../engine/setup/pool.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { CLASSIC_CATALOGUE } from './classic.ts';
import type { Catalogue, KnownWin } from './edition.ts';
import { SECOND_CATALOGUE } from './second.ts';
import { THIRD_CATALOGUE } from './third.ts';

const CATALOGUES: Record<Edition, Catalogue> = {
  1: CLASSIC_CATALOGUE,
  2: SECOND_CATALOGUE,
  3: THIRD_CATALOGUE,
};

/** The known wins in worlds that differ from this one only by their seed. */
export function winsLike(setup: Setup): KnownWin[] {
  const { edition, shape, rules, quirks, board, pool } = setup;
  const { voices: _, ...changes } = changedRules(rules, edition);
  const isSingleWorld = Object.keys(modeFieldsOf(setup)).length === 0;
  const plain = isSingleWorld && !quirks && !board && String(pool) === String(FOUNDING_POOL);
  return plain && Object.keys(changes).length === 0 ? CATALOGUES[edition].winsIn(shape, rules.voices) : [];
}

/** The best win by a bot in exactly this world, if the catalogue has one. */
export function knownWin(setup: Setup): KnownWin | undefined {
  return winsLike(setup).find(({ seed }) => seed === setup.seed);
}
