import { HORIZON } from '../../insight/foresight.ts';
import { el, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import { nameProspect, sentence } from './words.ts';

/** One line on how the chain will fare or what has just gone wrong, and while paused, a slider through the next Sweep. */
export function mountLine(page: Page): void {
  const { session, input, settings } = page;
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

  function words(): [text: string, tone: string] {
    const { foresight, forecast } = input;
    const { note } = foresight;
    const tell = ({ prospect }: typeof forecast): string =>
      prospect ? nameProspect(session.world, prospect, session.ahead) : '';
    const idle = foresight.after(null);
    const [now, then] = settings.values.foresight === 'off' ? ['', ''] : [tell(idle), tell(forecast)];
    if (!session.live) return ['', ''];
    if (then !== now)
      return [`With this move: ${then || 'the chain is open'}`, forecast.prospect?.kind ?? 'breaks'];
    if (note && !(now && session.world.Tunnel.held > 0)) return [note.text, note.grave ? 'breaks' : 'note'];
    return [sentence(now), idle.prospect?.kind ?? ''];
  }

  page.on('refresh', () => {
    const { ahead, playable, live, clock, kind } = session;
    const [text, tone] = words();
    setText(line, text);
    setAttribute(line, 'data-tone', tone);
    scrubber.hidden = !playable || !live || clock !== 'paused' || kind === 'lesson';
    slider.valueAsNumber = ahead;
    setAttribute(slider, 'aria-valuetext', ahead > 0 ? `${ahead} ticks ahead` : 'now');
    setText(count, ahead > 0 ? `${ahead} ahead` : 'Look ahead');
    setAttribute(page.board, 'data-ahead', ahead > 0);
  });
}
