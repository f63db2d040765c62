import { comingBites } from '../../insight/foresight.ts';
import { type ChainSurvey, surveyChain } from '../../insight/survey.ts';
import type { Page } from '../page.ts';

/** Long enough to react to, at the usual pace. */
const WARNING_TICKS = 3;

/** How the best chain stands and where torrent will land. Worked out once for each change of the world. */
export class Outlook {
  survey: ChainSurvey | null = null;
  bites: readonly number[] = [];

  constructor(page: Page) {
    const { session } = page;
    let stale = true;
    for (const name of ['open', 'news'] as const) session.on(name, () => (stale = true));
    page.on('refresh', () => {
      if (!stale) return;
      stale = false;
      this.survey = surveyChain(session.world);
      this.bites = session.playable ? comingBites(session.world, WARNING_TICKS) : [];
    });
  }
}
