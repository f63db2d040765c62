import { openDialog } from '../dialog.ts';
import { button, el, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import { recordingOnScreen } from '../replay/viewer.ts';
import { exportRecording } from '../share/download.ts';
import type { Autosaver, Trouble } from './autosaver.ts';

const WORDS: Record<Trouble, readonly [mark: string, why: string]> = {
  storage: [
    'not saved',
    'This browser’s storage is full or forbidden. What it cannot take lasts only until this tab closes. Export a run to keep it.',
  ],
  elsewhere: ['not saving', 'This run is open in another tab. The tab that you play in next will save it.'],
  overtaken: [
    'not saving',
    'This run has gone on in another tab. Moves made here go to the shelf as a run of their own, unscored.',
  ],
};

/** A mark that stays for as long as the run is not being saved. It opens the reason, and the ways out. */
export function mountUnsavedBadge(page: Page, autosaver: Autosaver): void {
  const mark = button('', explain, { class: 'panel danger unsaved', hidden: true });
  page.status.append(mark);

  let shown: Trouble | null = null;
  autosaver.on('change', () => {
    const { trouble } = autosaver;
    if (trouble === shown) return;
    shown = trouble;
    mark.hidden = !trouble;
    if (!trouble) return setText(mark, '');
    setText(mark, `${WORDS[trouble][0]} · ${trouble === 'storage' ? 'export' : 'another tab has it'}`);
    page.announce(WORDS[trouble][1]);
  });

  function explain(): void {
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
      el('p', {}, WORDS[shown][1]),
      ways,
    );
  }
}
