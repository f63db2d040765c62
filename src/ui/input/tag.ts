import { NOWHERE } from '../../../components/geometry.ts';
import type { Plan } from '../../players/insight/plan.ts';
import { el, setAttribute, setText } from '../dom.ts';
import { headlineOf } from '../foresight/headline.ts';
import { nameOmen } from '../foresight/words.ts';
import type { Page } from '../page.ts';
import { namePlan, REFUSALS } from './words.ts';

const REFUSAL_SECONDS = 1.6;
/** The tag stands clear of the cell, and further clear of a finger on it. */
const LIFT = { pointer: 14, finger: 44 };
/** With less than this above the cell, it goes below. */
const ROOM_PIXELS = 50;
/** Resting on something that needs no move is no mistake. */
const HARMLESS: readonly Plan['refusal'][] = ['woven', 'true', 'matched', 'storm'];

/** The line beside the cursor: what the next move costs or why it cannot be made, and what is coming to that cell. */
export function mountTag(page: Page): void {
  const { session, input } = page;
  const tag = el('p', { class: 'tag', 'aria-hidden': 'true' });
  const omen = el('p', { class: 'tag-omen', 'aria-hidden': 'true' });
  const holder = el('div', { class: 'tags' }, tag, omen);
  page.board.append(holder);

  let refused = { why: '', seconds: 0 };
  session.on('refusal', (_, why) => {
    refused = { why: REFUSALS[why], seconds: REFUSAL_SECONDS };
    if (input.cursor === NOWHERE) page.say(refused.why);
  });
  /** The cursor's cell at the last move. What a second click there would do is no news. */
  let played = NOWHERE;
  session.on('move', () => {
    refused.seconds = 0;
    played = input.cursor;
  });
  session.on('undo', () => (played = NOWHERE));

  function planText(): [text: string, wrong: boolean] {
    const { preview, stroke, idling, device } = input;
    if (refused.seconds > 0) return [refused.why, true];
    if (idling && device === 'mouse') return ['called off', false];
    if (!preview || input.offered) return ['', false];
    const { refusal } = preview;
    if (!stroke && (HARMLESS.includes(refusal) || (refusal && played === input.cursor))) return ['', false];
    if (idling) return [namePlan(preview) + (refusal ? '' : ' · tap to do it'), refusal !== null];
    // A finger that has gone is about to do nothing.
    if (!stroke && device === 'touch') return ['', false];
    return [namePlan(preview), stroke !== null && refusal !== null];
  }

  /** What the move would do to the hold, or else what is coming to the cell. */
  function futureText(): [text: string, tone: string] {
    if (!session.live || session.ahead > 0 || page.settings.values.foresight === 'off') return ['', ''];
    const headline = headlineOf(page);
    if (headline?.change) return [headline.change, headline.tone];
    const coming = input.foresight.after(null).omens.find(({ cell }) => cell === input.cursor);
    return [coming && !input.stroke ? nameOmen(coming) : '', ''];
  }

  page.on('frame', (seconds) => {
    const { cursor, pointer, device } = input;
    const surface = input.surface?.shown() ? input.surface : input.surfaces.find((each) => each.shown());
    refused.seconds -= seconds;
    if (played !== cursor) played = NOWHERE;
    const [text, wrong] = cursor === NOWHERE ? ['', false] : planText();
    const [coming, tone] = cursor === NOWHERE || input.offered ? ['', ''] : futureText();
    setText(tag, text);
    setText(omen, coming);
    setAttribute(omen, 'data-tone', tone);
    setAttribute(page.board, 'data-refused', wrong);
    if (!surface || !(text || coming)) return;
    const { x, y, width, height } = surface.spotOf(cursor, pointer);
    // A gaze reaches two cells past the cursor.
    const reach = input.preview?.stroke.tool === 'lens' ? 2 : 0.5;
    const lift = Math.max(width, height) * reach + (device === 'touch' ? LIFT.finger : LIFT.pointer);
    holder.style.setProperty('--x', `${Math.round(x)}px`);
    const above = y > lift + ROOM_PIXELS;
    holder.style.setProperty('--y', `${Math.round(above ? y - lift : y + lift)}px`);
    holder.style.setProperty('--rise', above ? '-100%' : '0%');
  });
}
