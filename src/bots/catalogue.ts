import { changedRules } from '../../components/editions.ts';
import { wrap } from '../../components/geometry.ts';
import type { Score } from '../run/score.ts';
import type { Setup } from '../setup/setup.ts';
import stored from './catalogue.json' with { type: 'json' };

export interface KnownWin {
  readonly seed: string;
  readonly score: Score;
}

/** What `npm run catalogue` writes: by seed, the scores of the full game and the short, as bare numbers. */
export interface StoredCatalogue {
  readonly pool: readonly string[];
  readonly wins: Readonly<Record<string, readonly (readonly number[])[]>>;
}

const { pool, wins }: StoredCatalogue = stored;

function winsOf(game: number): KnownWin[] {
  return Object.entries(wins).map(([seed, scores]) => {
    const [ticks, thread, watchers] = scores[game];
    return { seed, score: { ticks, thread, watchers } };
  });
}

/** Worlds that `weaver` has won under the standard rules, and in the short game too. */
export const CATALOGUE: { pool: readonly string[]; wins: readonly KnownWin[] } = { pool, wins: winsOf(0) };

const SHORT_WINS = winsOf(1);

/** The bot's win in exactly this world, if the catalogue has one. */
export function knownWin(setup: Setup): KnownWin | undefined {
  const { voices: _, ...changes } = changedRules(setup.rules);
  const dealt = !setup.quirks && !setup.board && String(setup.pool) === String(pool);
  if (!dealt || Object.keys(changes).length > 0) return undefined;
  return (setup.rules.voices ? CATALOGUE.wins : SHORT_WINS).find(({ seed }) => seed === setup.seed);
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** One world for everyone on a UTC day. The days walk through the catalogue, so none repeats until all have come. */
export function dailySeed(date: Date): string {
  return CATALOGUE.wins[wrap(Math.floor(date.getTime() / DAY_MS), CATALOGUE.wins.length)].seed;
}
