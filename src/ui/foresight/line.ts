import { HORIZON } from '../../players/insight/foresight.ts';
import { el, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import { headlineOf } from './headline.ts';

/** One line on how the chain will fare or what has just gone wrong, and while paused, a slider through the next Sweep. */
export function mountLine(page: Page): void {
  const { session } = page;
  const line = el('p', { class: 'prospect' });
  const slider = el('input', {
    type: 'range',
    min: 0,
    max: HORIZON,
    value: 0,
    'aria-label': 'Look ahead',
    oninput: () => session.peek(slider.valueAsNumber),
    // Keys go back to the board once a hand has let go.
    onpointerup: () => page.board.focus(),
  });
  const count = el('span', { 'aria-hidden': 'true' });
  const scrubber = el('div', { class: 'scrubber' }, slider, count);
  page.game.querySelector('#ahead')?.append(line, scrubber);

  page.on('refresh', () => {
    const { ahead, playable, live, clock, kind } = session;
    const headline = live ? headlineOf(page) : null;
    setText(line, headline?.text ?? '');
    setAttribute(line, 'data-tone', headline?.tone ?? '');
    scrubber.hidden = !playable || !live || clock !== 'paused' || kind === 'lesson';
    slider.valueAsNumber = ahead;
    setAttribute(slider, 'aria-valuetext', ahead > 0 ? `${ahead} ticks ahead` : 'now');
    setText(count, ahead > 0 ? `${ahead} ahead` : 'Look ahead');
    setAttribute(page.board, 'data-ahead', ahead > 0);
  });
}
