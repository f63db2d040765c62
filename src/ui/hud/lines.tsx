// The two lines under the readouts: what to do, and what is coming.

import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Advice, advice, adviceFor, aimOf, perilOf } from '../../players/hints/advice.ts';
import { HORIZON } from '../../players/insight/foresight.ts';
import { unlessFaulty } from '../browser/messages.ts';
import { settings } from '../browser/settings.ts';
import { headlineOf } from '../input/headline.ts';
import type { Input } from '../input/input.ts';
import { useOn } from '../kit/hooks.ts';
import { Slider } from './slider.tsx';
import './foresight.css';

/** While the clock runs, advice stands for this long before another kind replaces it, so that it can be read. */
const READING_MS = 2000;
/** These cannot wait to be read in turn. */
const URGENT = ['hold', 'slip', 'lift', 'close'];

/** What the goal line says. `guide` is a screen's own words for it. */
export function useAdvice({ session, foresight }: Input, guide: string | undefined): Advice {
  // A hold that foresight sees won needs no advice, which could only contradict it.
  const latest = useComputed(() => {
    const wanted = settings.value.hints && foresight.idle.value.prospect?.kind !== 'wins';
    return (wanted && unlessFaulty(() => adviceFor(session.world))) || aimOf(session.world);
  });
  const shown = useRef<{ advice: Advice; since: number }>(undefined);
  useOn(session.events, 'open', () => (shown.current = undefined));
  useOn(session.events, 'move', () => (shown.current = undefined));

  if (!session.active) return advice('guided', guide ?? (session.live ? session.bot?.aim : '') ?? '');
  const peril = perilOf(session.world);
  if (peril || guide !== undefined) return peril ?? advice('guided', guide ?? '');
  const [old, next, now] = [shown.current, latest.value, performance.now()];
  if (old?.advice.kind === next.kind) old.advice = next;
  else if (old && session.running && now - old.since < READING_MS && !URGENT.includes(next.kind))
    return old.advice;
  else shown.current = { advice: next, since: now };
  return next;
}

export function GoalLine({ input, advice: { kind, text, cells } }: { input: Input; advice: Advice }): VNode {
  function reveal(): void {
    if (cells.length > 0) for (const surface of input.surfaces) surface.reveal(cells[0]);
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keys' cursor brings its own cell into view
    <p id="goal" class="panel bare" data-advice={kind} onClick={reveal}>
      {text}
    </p>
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
      <div class="scrubber" hidden={!session.active || session.clock.value !== 'paused'}>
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
