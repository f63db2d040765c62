import { fingerprint } from '../../engine/run/run.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Refused, Rescue } from '../saves/slots.ts';
import { download } from '../share/download.ts';

export function exportRefused({ text }: Pick<Refused, 'text'>): void {
  download(`octave-refused-${fingerprint(text)}.json`, text);
}

/** Says why a save was refused. What it offers instead is already on screen. */
export function tellOfRefusal(page: Page, { refused, previous }: Rescue): void {
  const onward = previous
    ? `Continue from the previous save, tick ${previous.recording.snapshot.tick}`
    : 'Start this world afresh';
  const dialog = openDialog(
    page,
    'This save cannot be opened',
    'notice',
    el('p', { class: 'fault' }, refused.fault),
    el('p', {}, 'It is kept on the shelf, as it is.'),
    el(
      'div',
      { class: 'lesser' },
      button(onward, () => dialog.close(), { class: 'first', autofocus: true }),
      button('Export it', () => exportRefused(refused)),
    ),
  );
}
