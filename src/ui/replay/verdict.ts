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
  const parts = [OUTCOME_NAMES[outcome], `tick ${ticks}`, `${thread} thread`, eyes];
  // A narrow screen may break the line between figures, but not inside one.
  return parts.map((part) => part.replace(' ', '\u00a0')).join(' · ');
}
