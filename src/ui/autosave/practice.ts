import type { Run } from '../../engine/run/run.ts';
import { pushAddress } from '../address.ts';
import { hashOfLink, linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { keepPractice, keptPractice } from '../saves/tab.ts';

/** A tab's latest practice has the address `#practice`, and outlasts a reload. It never touches a scored run. */
export function mountPractice(page: Page): void {
  const { session } = page;
  let latest: Run | undefined;

  session.on('open', () => {
    if (session.kind !== 'practice') return;
    latest = session.run;
    pushAddress(hashOfLink(linkTo('practice')));
  });

  const save = (): void => latest && keepPractice(latest);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);

  page.route('practice', () => session.open(latest ?? keptPractice(), { kind: 'practice', clock: 'paused' }));
}
