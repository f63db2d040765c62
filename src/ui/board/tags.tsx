import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NOWHERE } from '../../../components/geometry.ts';
import { counted } from '../../players/hints/counted.ts';
import type { Plan } from '../../players/insight/plan.ts';
import { say } from '../browser/messages.ts';
import { settings } from '../browser/settings.ts';
import { headlineOf } from '../input/headline.ts';
import { device, type Input } from '../input/input.ts';
import { namePlan, REFUSALS } from '../input/words.ts';
import { useOn } from '../kit/hooks.ts';
import { nameOmen } from '../session/foresight-words.ts';
import { stage } from '../stage/stage.ts';

const REFUSAL_MS = 1600;
/** The tag stands clear of the cell, and further clear of a finger on it. */
const LIFT = { pointer: 14, finger: 44 };
/** With less than this above the cell, it goes below. */
const ROOM_PIXELS = 50;
/** Resting on something that needs no move is no mistake. */
const HARMLESS: readonly Plan['refusal'][] = ['woven', 'true', 'matched', 'storm', 'unturned'];

/** The line beside the cursor: what the next move costs or why it cannot be made, and what is coming to that cell. */
export function Tags({ input }: { input: Input }): VNode | null {
  const { session } = input;
  const cursor = input.cursor.value;
  const [refused, setRefused] = useState<{ why: string } | null>(null);
  /** The cursor's cell at the last move. What a second click there would do is no news. */
  const [played, setPlayed] = useState(NOWHERE);

  useOn(session.events, 'refusal', (why) => {
    const plan = input.preview.value;
    const refusal = { why: plan?.refusal === why ? namePlan(plan) : REFUSALS[why] };
    setRefused(refusal);
    setTimeout(() => setRefused((latest) => (latest === refusal ? null : latest)), REFUSAL_MS);
    if (input.cursor.value === NOWHERE) say(refusal.why);
  });
  useOn(session.events, 'move', () => {
    setRefused(null);
    setPlayed(input.cursor.value);
  });
  useOn(session.events, 'undo', () => setPlayed(NOWHERE));
  if (played !== NOWHERE && played !== cursor) setPlayed(NOWHERE);

  const surface = [input.surface.value, ...input.surfaces].find((each) => each && input.surfaces.has(each));
  if (cursor === NOWHERE || !surface || !stage.shows(session.shown)) return null;
  const [text, wrong] = refused ? [refused.why, true] : planText(input, played === cursor);
  const [coming, tone] = futureText(input);
  const { x, y, width, height } = surface.spotOf(cursor, input.pointer.value);
  // A gaze reaches two cells past the cursor.
  const reach = input.preview.value?.stroke.tool === 'lens' ? 2 : 0.5;
  const lift = Math.max(width, height) * reach + (device.value === 'touch' ? LIFT.finger : LIFT.pointer);
  const above = y > lift + ROOM_PIXELS;
  const place = `--x: ${Math.round(x)}px; --y: ${Math.round(above ? y - lift : y + lift)}px; --rise: ${above ? -100 : 0}%`;

  return (
    <div class="tags" style={place} data-refused={wrong} aria-hidden="true">
      <p class="tag">{text}</p>
      <p class="tag-omen" data-tone={tone}>
        {coming}
      </p>
    </div>
  );
}

function planText(input: Input, justPlayed: boolean): [text: string, wrong: boolean] {
  const [preview, stroke, idling] = [input.preview.value, input.stroke.value, input.idling.value];
  if (idling && device.value === 'mouse') return ['called off', false];
  if (!preview || input.offered.value) return ['', false];
  const { refusal } = preview;
  if (!stroke && (HARMLESS.includes(refusal) || (refusal && justPlayed))) return ['', false];
  if (idling) return [namePlan(preview) + (refusal ? '' : ' · tap to do it'), refusal !== null];
  // A finger that has gone is about to do nothing.
  if (!stroke && device.value === 'touch') return ['', false];
  return [namePlan(preview), stroke !== null && refusal !== null];
}

/** What the move would do to the hold, or else what is coming to the cell. */
function futureText(input: Input): [text: string, tone?: string] {
  const { session, foresight, cursor, stroke, offered } = input;
  const rest = session.preview.value?.world;
  if (rest)
    return [
      `at rest in ${counted(rest.Tunnel.tick - session.world.Tunnel.tick, 'tick')}, with ${rest.Tunnel.thread} thread`,
    ];
  if (offered.value || !session.live || session.ahead.value > 0 || settings.value.foresight === 'off')
    return [''];
  const headline = headlineOf(input);
  if (headline?.change) return [headline.change, headline.tone];
  // Where bands are turned, the board's own counts say it.
  const coming =
    !session.world.rules.turns && foresight.idle.value.omens.find(({ cell }) => cell === cursor.value);
  return [coming && !stroke.value ? nameOmen(coming) : ''];
}
