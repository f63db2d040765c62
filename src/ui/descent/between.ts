import { isBetweenWorlds } from '../../engine/run/run.ts';
import { countPicks } from '../../modes/descent/progress.ts';
import { button, el, topDialog } from '../dom.ts';
import type { Page } from '../page.ts';
import { openPick } from './pick.ts';

/** The Octave has the screen to itself for this long. */
export const BASKING_SECONDS = 4;

/** Between two tunnels: lets the Octave play, opens the pick, and leaves a way back to it if it is closed. */
export function mountBetween(page: Page): void {
  const { session } = page;
  let panel: HTMLElement | undefined;
  let timer = 0;

  function open(): void {
    clearTimeout(timer);
    if (!topDialog()) openPick(page);
  }

  function clear(): void {
    clearTimeout(timer);
    if (panel?.contains(document.activeElement)) page.board.focus();
    panel?.remove();
    panel = undefined;
  }

  function offer(seconds: number): void {
    if (panel || !session.playable || !isBetweenWorlds(session.run)) return;
    const news = `Tunnel ${countPicks(session.run.log) + 1} is cleared`;
    panel = el(
      'section',
      { class: 'panel row between' },
      news,
      button('Go deeper', open, { class: 'first' }),
    );
    page.dock.append(panel);
    page.announce(news);
    timer = window.setTimeout(open, 1000 * seconds);
  }

  session.on('tick', () => offer(BASKING_SECONDS));
  session.on('open', () => offer(0));
  session.on('leave', clear);
  session.on('fall', clear);
}
