import { nextMoment } from '../../insight/next-moment.ts';
import type { Page } from '../page.ts';
import { nameMoment } from './words.ts';

/** Plays on at once to the next thing worth a look, and stops there. */
export function skip(page: Page): void {
  const { session, input } = page;
  if (!session.playable || !session.live) return;
  input.cancel();
  const moment = nextMoment(session.world, session.coming);
  const { run } = session;
  session.step(moment.wait);
  // A hold that broke on the way is the greater news.
  if (session.run !== run || !session.live || input.foresight.note?.grave) return;
  input.foresight.note = { text: nameMoment(moment), cell: moment.cell };
  page.announce(nameMoment(moment));
}
