import type { Shape } from '../../../components/geometry.ts';
import type { Score } from '../../engine/run/score.ts';

export interface KnownWin {
  readonly seed: string;
  readonly score: Score;
}

/** One edition's worlds that a bot has won, all under its own rules and the founding pool. */
export interface Catalogue {
  /** The wins in one shape, in the full game or in the short one, which has no `voices`. */
  winsIn(shape: Shape, voices: boolean): KnownWin[];
}

/** A score as the files hold it: ticks, thread and watchers. */
export type StoredScore = readonly number[];

export function winFrom(seed: string, [ticks, thread, watchers]: StoredScore): KnownWin {
  return { seed, score: { ticks, thread, watchers } };
}
