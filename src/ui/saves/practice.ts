import { BadInput } from '../../../components/bad-input.ts';
import { recordingOf, resume } from '../../engine/files/recording.ts';
import type { Run } from '../../engine/run/run.ts';
import { pushAddress } from '../address.ts';
import { hashOfLink, linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { saveFrom } from './slots.ts';
import { read, write } from './storage.ts';

const KEY = 'octave.practice';

/** A tab's latest practice has the address `#practice`, and outlasts a reload. It never touches a scored run. */
export function mountPractice(page: Page): void {
  const { session } = page;
  let latest: Run | undefined;

  session.on('open', () => {
    if (session.kind !== 'practice') return;
    latest = session.run;
    pushAddress(hashOfLink(linkTo('practice')));
  });

  function save(): void {
    if (!latest || latest.unfinished) return;
    // An older practice must not come back in the place of one that would not fit.
    if (!write(KEY, JSON.stringify(recordingOf(latest)), 'sessionStorage'))
      write(KEY, null, 'sessionStorage');
  }
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);

  function stored(): Run {
    const { recording } = saveFrom(read(KEY, 'sessionStorage') ?? '');
    if (recording) return resume(recording, 'practice');
    throw new BadInput(
      'Practice is kept only in the tab that it was played in. Share gives a link that travels.',
    );
  }
  page.route('practice', () => session.open(latest ?? stored(), { kind: 'practice', clock: 'paused' }));
}
