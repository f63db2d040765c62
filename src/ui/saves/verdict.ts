import { isSameShape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import type { Outcome } from '../../../components/stores.ts';
import { changedRules, EDITION_NAMES, LATEST } from '../../engine/editions/editions.ts';
import { outcomeIn, type Recording, scoreIn } from '../../engine/files/recording.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { progressOf } from '../../modes/descent/progress.ts';
import { counted } from '../../players/hints/counted.ts';

// What a run says of itself, wherever it is shown.

const OUTCOME_NAMES: Record<Outcome, string> = {
  playing: 'Unfinished',
  octave: 'Octave',
  dissolved: 'Dissolved',
};

export function nameOutcome(outcome: Outcome, log: readonly TimedAction[]): string {
  return log.at(-1)?.[1] === 'resign' ? 'Given up' : OUTCOME_NAMES[outcome];
}

/** How a run came out, in a few words. A Descent says how deep it went. */
export function titleOf(recording: Recording): string {
  const { actions, snapshot, descent } = recording;
  const outcome = outcomeIn(recording);
  const name = nameOutcome(outcome, actions);
  if (!descent) return name;
  const { tunnel, of } = progressOf(recording, actions, snapshot.outcome);
  return outcome === 'octave' ? `All ${of} tunnels` : `${name} in tunnel ${tunnel} of ${of}`;
}

/** How a run came out, in one line. */
export function verdictOn(recording: Recording): string {
  const { ticks, thread, watchers } = scoreIn(recording);
  const parts = [titleOf(recording), `tick ${ticks}`, `${thread} thread`, counted(watchers, 'eye')];
  // A narrow screen may break the line between figures, but not inside one.
  return parts.map((part) => part.replace(' ', '\u00a0')).join(' · ');
}

/** Whatever sets a world apart from the plain one of its seed. Each such world is ranked on its own. */
export function marksOf({ edition, shape, rules, quirks, homemade, board, descent }: Setup): string[] {
  const { voices, ...changed } = changedRules(rules, edition);
  const { bands, columns, torsion } = shape;
  const twist = torsion === STANDARD_SHAPE.torsion ? '' : `, torsion ${torsion}`;
  return [
    descent && 'Descent',
    descent?.light && `${descent.light} light`,
    edition !== LATEST && EDITION_NAMES[edition],
    !isSameShape(shape, STANDARD_SHAPE) && `${bands}×${columns}${twist}`,
    voices === false && 'short game',
    (Object.keys(changed).length > 0 || homemade.length > 0) && 'changed rules',
    (quirks || (descent && descent.offers.join() !== descentOf({ edition }).offers.join())) &&
      'chosen quirks',
    board && 'a laid board',
  ].filter((mark) => typeof mark === 'string');
}
