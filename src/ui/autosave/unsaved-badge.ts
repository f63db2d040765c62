import type { ReadonlySignal } from '@preact/signals';
import { openDialog } from '../dialog.ts';
import { button, el, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import { recordingOnScreen } from '../replay/viewer.ts';
import type { Trouble } from '../saves/autosaver.ts';
import { TROUBLE_WORDS } from '../saves/trouble-words.ts';
import { exportRecording } from '../share/download.ts';

/** A mark that stays for as long as the run is not being saved. It opens the reason, and the ways out. */
export function mountUnsavedBadge(page: Page, troubles: ReadonlySignal<Trouble | null>): void {
  const mark = button('', explain, { class: 'panel danger unsaved', hidden: true });
  page.status.append(mark);

  troubles.subscribe((trouble) => {
    mark.hidden = !trouble;
    setText(mark, trouble ? TROUBLE_WORDS[trouble].mark : '');
    if (trouble) page.announce(TROUBLE_WORDS[trouble].why);
  });

  function explain(): void {
    const shown = troubles.value;
    if (!shown) return;
    const { setup } = page.session.run;
    const ways = el(
      'div',
      { class: 'lesser' },
      shown === 'overtaken' && button('Load the newest save', () => page.go({ to: 'world', setup })),
      button('Export this run', () => exportRecording(recordingOnScreen(page))),
    );
    Object.assign(ways.children[0], { className: 'first', autofocus: true });
    openDialog(
      page,
      shown === 'storage' ? 'Not saved' : 'Not saving',
      'notice',
      el('p', {}, TROUBLE_WORDS[shown].why),
      ways,
    );
  }
}
