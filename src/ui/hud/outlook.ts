import { type ChainSurvey, surveyChain } from '../../players/insight/survey.ts';
import type { Page } from '../page.ts';

/** How the best chain stands. Worked out once for each change of the world. */
export class Outlook {
  survey: ChainSurvey | null = null;

  constructor(page: Page) {
    const { session } = page;
    let stale = true;
    for (const name of ['open', 'news'] as const) session.on(name, () => (stale = true));
    page.on('refresh', () => {
      if (!stale) return;
      stale = false;
      this.survey = surveyChain(session.world);
    });
  }
}
