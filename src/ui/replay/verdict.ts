import type { Outcome } from '../../../components/stores.ts';
import type { Score } from '../../game/score.ts';

const OUTCOME_NAMES: Record<Outcome, string> = {
  playing: 'Unfinished',
  octave: 'Octave',
  dissolved: 'Dissolved',
};

/** How a run came out, in one line. */
export function verdictOn(outcome: Outcome, { ticks, thread, watchers }: Score): string {
  const eyes = `${watchers} ${watchers === 1 ? 'watcher' : 'watchers'}`;
  return `${OUTCOME_NAMES[outcome]} · tick ${ticks} · ${thread} thread · ${eyes}`;
}
