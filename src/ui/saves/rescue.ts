import { fingerprint } from '../../run/run.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import type { Page } from '../page.ts';
import { download } from '../share/download.ts';
import { type Refused, SLOT, savedAt, type ValidSave } from './slots.ts';
import type { Store } from './store.ts';

/** Moves a refused save out of the way, word for word, and puts the previous one in its place if that is sound. */
export function setAside(store: Store, world: string, refused: Refused): ValidSave | null {
  const previous = savedAt(store, SLOT.previous + world);
  const sound = previous?.recording ? previous : null;
  const kept = previous && !sound ? [refused, previous] : [refused];
  store.put({
    ...Object.fromEntries(kept.map(({ text }) => [SLOT.refused + fingerprint(text), text])),
    [SLOT.playing + world]: sound?.text ?? null,
    [SLOT.previous + world]: null,
  });
  return sound;
}

export function exportRefused({ text }: Refused): void {
  download(`octave-refused-${fingerprint(text)}.json`, text);
}

/** Says why a save was refused. What it offers instead is already on screen. */
export function tellOfRefusal(page: Page, refused: Refused, previous: ValidSave | null): void {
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
