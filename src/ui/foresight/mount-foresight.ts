import './foresight.css';
import type { Page } from '../page.ts';
import { mountLine } from './line.ts';
import { mountNotes } from './notes.ts';

/** The bands slide this long from one tick of the future to the next. */
const GLIDE_SECONDS = 0.15;

/** What the page says of the future and of mishaps. The marks on the board come with each surface. */
export function mountForesight(page: Page): void {
  const { session, stage, input } = page;
  mountNotes(page);
  mountLine(page);

  let { shown } = session;
  for (const name of ['open', 'fall'] as const) session.on(name, () => ({ shown } = session));
  session.on('peek', () => {
    if (session.shown === shown) stage.notice([], GLIDE_SECONDS);
    else stage.show(session.shown);
    ({ shown } = session);
    input.cancel();
  });
}
