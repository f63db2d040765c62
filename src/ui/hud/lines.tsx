// The two lines under the readouts: the goal, and what is coming.

import type { VNode } from 'preact';
import { HORIZON } from '../../players/insight/foresight.ts';
import { settings } from '../browser/settings.ts';
import { CONTROLS } from '../input/controls.ts';
import { headlineOf } from '../input/headline.ts';
import type { Input } from '../input/input.ts';
import { Button } from '../kit/button.tsx';
import type { Session } from '../session/session.ts';
import { type GoalText, goalOf, perilOf } from './goal.ts';
import { Slider } from './slider.tsx';
import './foresight.css';

/** `guide` is a screen's own words for it. */
export function GoalLine({ session, guide }: { session: Session; guide?: string }): VNode {
  const own = guide ?? (session.active ? undefined : session.live ? session.bot?.aim : '');
  const peril = session.active ? perilOf(session.world) : undefined;
  const {
    kind,
    text,
    missing = [],
  }: Partial<GoalText> = peril ??
  (own === undefined && session.active ? goalOf(session.shown) : { text: own });
  return (
    <p id="goal" class="panel bare" data-goal={kind}>
      {text}
      {missing.length > 0 && <small>Missing: {missing.join(' · ')}</small>}
    </p>
  );
}

/** Asks for a hint, and shows it. */
export function HintLine({ input }: { input: Input }): VNode | null {
  const { hint, available } = input.hinter;
  if (!available || (!hint.value && !settings.value.hints)) return null;
  if (hint.value) return <p class="panel bare hint-line">{hint.value.text}</p>;
  return (
    <Button
      class="hint-button"
      icon="hints"
      title="Search for a good move. The run is then marked as hinted"
      onClick={() => CONTROLS.hint.use(input)}
    >
      <span>Hint</span>
    </Button>
  );
}

/** How the chain will fare or what has just gone wrong, and while paused, a slider through the next Sweep. */
export function ForesightLine({ input }: { input: Input }): VNode {
  const { session } = input;
  const ahead = session.ahead.value;
  const headline = session.live ? headlineOf(input) : null;
  return (
    <div id="ahead" class="panel bare">
      <p class="prospect" data-tone={headline?.tone}>
        {headline?.text}
      </p>
      <div
        class="scrubber"
        hidden={
          !session.active ||
          session.running ||
          (session.clock.value === 'waiting' && !session.world.rules.turns)
        }
      >
        <Slider
          label="Look ahead"
          max={HORIZON}
          value={ahead}
          aria-valuetext={ahead > 0 ? `${ahead} ticks ahead` : 'now'}
          set={(ticks) => session.peek(ticks)}
        />
        <span aria-hidden="true">{ahead > 0 ? `${ahead} ahead` : 'Look ahead'}</span>
      </div>
    </div>
  );
}
