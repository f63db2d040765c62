import type { Outcome } from '../../../components/stores.ts';
import type { TimedAction } from '../../run/action.ts';
import type { Score } from '../../run/score.ts';

const OUTCOME_NAMES: Record<Outcome, string> = {
  playing: 'Unfinished',
  octave: 'Octave',
  dissolved: 'Dissolved',
};

export function nameOutcome(outcome: Outcome, log: readonly TimedAction[]): string {
  return log.at(-1)?.[1] === 'resign' ? 'Given up' : OUTCOME_NAMES[outcome];
}

/** How a run came out, in one line. */
export function verdictOn(
  outcome: Outcome,
  log: readonly TimedAction[],
  { ticks, thread, watchers }: Score,
): string {
  const eyes = `${watchers} ${watchers === 1 ? 'watcher' : 'watchers'}`;
  const parts = [nameOutcome(outcome, log), `tick ${ticks}`, `${thread} thread`, eyes];
  // A narrow screen may break the line between figures, but not inside one.
  return parts.map((part) => part.replace(' ', '\u00a0')).join(' · ');
}
