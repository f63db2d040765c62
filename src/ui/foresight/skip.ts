import { nextMoment } from '../../players/insight/next-moment.ts';
import type { Page } from '../page.ts';
import { nameMoment } from './words.ts';

/** Plays on at once to the next thing worth a look, and stops there. */
export function skip(page: Page): void {
  const { session, input } = page;
  if (!session.playable || !session.live) return;
  input.cancel();
  const moment = nextMoment(session.world, session.coming);
  const { run } = session;
  const verdict = run.standing?.verdict;
  const goesOn = (): boolean => session.run === run && session.live && run.standing?.verdict === verdict;
  for (let done = 0; done < moment.wait && goesOn(); done++) session.step();
  // A hold that broke on the way is the greater news.
  if (!goesOn() || input.foresight.note?.grave) return;
  input.foresight.note = { text: nameMoment(moment), cell: moment.cell };
  page.announce(nameMoment(moment));
}
