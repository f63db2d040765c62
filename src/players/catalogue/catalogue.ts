import { isSameShape, STANDARD_SHAPE, wrap } from '../../../components/geometry.ts';
import { CLASSIC, changedRules } from '../../engine/editions/editions.ts';
import type { Score } from '../../engine/run/score.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { spellShape } from '../../engine/setup/shape.ts';
import classic from './classic.json' with { type: 'json' };
import pars from './second.json' with { type: 'json' };

export interface KnownWin {
  readonly seed: string;
  readonly score: Score;
  /** The bot that made it. */
  readonly bot: string;
}

/** A score as bare numbers. */
type StoredScore = readonly number[];

/** What `npm run catalogue` writes: by shape, then by seed, the best win of the second edition and whose it is. */
export type StoredPars = Record<
  string,
  Record<string, { readonly bot: string; readonly score: StoredScore }>
>;

/** Classic's rules and bots never change, so neither does this: by seed, `weaver`'s scores in the full game and the short. */
const { pool, wins }: { pool: readonly string[]; wins: Record<string, readonly StoredScore[]> } = classic;

function winFrom(seed: string, [ticks, thread, watchers]: StoredScore, bot: string): KnownWin {
  return { seed, score: { ticks, thread, watchers }, bot };
}

function classicWins(game: number): KnownWin[] {
  return Object.entries(wins).map(([seed, scores]) => winFrom(seed, scores[game], 'weaver'));
}

/** Worlds that `weaver` has won in Classic, and in its short game too. */
export const CATALOGUE: { pool: readonly string[]; wins: readonly KnownWin[] } = {
  pool,
  wins: classicWins(0),
};

/** The known wins in worlds that differ from this one only by their seed. */
export function winsLike({ edition, shape, rules, quirks, board, descent, pool: dealt }: Setup): KnownWin[] {
  const { voices: _, ...changes } = changedRules(rules, edition);
  const plain = !quirks && !board && !descent && String(dealt) === String(pool);
  if (!plain || Object.keys(changes).length > 0 || shape.torsion !== STANDARD_SHAPE.torsion) return [];
  if (edition === CLASSIC) return isSameShape(shape, STANDARD_SHAPE) ? classicWins(rules.voices ? 0 : 1) : [];
  const stored = (rules.voices && (pars as StoredPars)[spellShape(shape)]) || {};
  return Object.entries(stored).map(([seed, { score, bot }]) => winFrom(seed, score, bot));
}

/** The best win by a bot in exactly this world, if the catalogue has one. */
export function knownWin(setup: Setup): KnownWin | undefined {
  return winsLike(setup).find(({ seed }) => seed === setup.seed);
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** The seeds that the days walk through. They are Classic's list, which is never made again, so a date keeps its seed. */
export const CALENDAR: readonly string[] = Object.keys(wins);

/** One seed for everyone on a UTC day. None repeats until all have come. */
export function dailySeed(date: Date): string {
  return CALENDAR[wrap(Math.floor(date.getTime() / DAY_MS), CALENDAR.length)];
}
