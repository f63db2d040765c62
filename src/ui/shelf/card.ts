import { NAME_LIMIT, outcomeIn, type Recording } from '../../engine/files/recording.ts';
import { exportRefused } from '../autosave/rescue.ts';
import { confirmed } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { icon, iconButton } from '../icons.ts';
import { show } from '../import/import.ts';
import type { Page } from '../page.ts';
import { watch } from '../replay/viewer.ts';
import { exportRecording } from '../share/download.ts';
import { verdictOn } from '../verdict.ts';
import { type Card, factsOf } from './listing.ts';
import { thumbnail } from './thumbnail.ts';

export function cardView(page: Page, card: Card): HTMLElement {
  const { saved, best, resume, rename, claim } = card;
  const { recording } = saved;
  if (!recording) {
    const ways = [button('Export', () => exportRefused(saved)), deleteButton(page, card)];
    return el(
      'li',
      {},
      el('div', {}, el('p', { class: 'fault' }, saved.fault), el('div', { class: 'row' }, ...ways)),
    );
  }
  const box = el('input', {
    type: 'text',
    class: 'name',
    'aria-label': `Name of the run in ${recording.seed}`,
    placeholder: recording.seed,
    title: 'Name this run',
    maxlength: NAME_LIMIT,
    value: recording.name,
    oninput: () => page.attempt(() => rename?.(box.value.trim())),
  });
  const { name: _, ...unnamed } = recording;
  const current = (): Recording => (box.value.trim() ? { ...unnamed, name: box.value.trim() } : unnamed);
  const mark = recording.guest ? el('span', {}, '· top guest') : el('b', {}, icon('star'), ' best');
  return el(
    'li',
    {},
    thumbnail(recording.snapshot),
    el(
      'div',
      {},
      rename ? box : el('p', { class: 'name' }, recording.name ?? recording.seed),
      el('p', { 'data-result': outcomeIn(recording) }, verdictOn(recording), ' ', best && mark),
      el('small', {}, factsOf(recording)),
      el(
        'div',
        { class: 'row' },
        resume && button('Continue', () => page.attempt(async () => show(page, await resume()))),
        button('Replay', () => page.attempt(() => watch(page, current(), 'start'))),
        iconButton('download', 'Export', () => exportRecording(current())),
        deleteButton(page, card),
      ),
      claim && button('This is mine', () => page.attempt(async () => void (await claim()))),
    ),
  );
}

function deleteButton(page: Page, card: Card): HTMLElement {
  async function ask(): Promise<void> {
    if (!(await confirmed(page, 'Delete this run for good?', 'Delete', 'Keep'))) return;
    made.closest('dialog')?.querySelector('button')?.focus();
    await card.delete();
  }
  const made = iconButton('trash', 'Delete', () => page.attempt(ask));
  return made;
}
