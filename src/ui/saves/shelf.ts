import { NAME_LIMIT, type Recording } from '../../formats/recording.ts';
import { transcriptOf } from '../../replay/replay.ts';
import { setupOf } from '../../setup/setup.ts';
import { confirmed, openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import type { Page } from '../page.ts';
import { verdictOn } from '../replay/verdict.ts';
import { watch } from '../replay/viewer.ts';
import { exportRecording } from '../share/download.ts';
import { exportRefused } from './rescue.ts';
import { bestOf, type Saved, SLOT, savedIn, scoreIn, type ValidSave, worldOf } from './slots.ts';
import type { Store } from './store.ts';
import { thumbnail } from './thumbnail.ts';

const SECTIONS = [
  ['In progress', SLOT.playing],
  ['Ended', SLOT.ended],
  ['Set aside', SLOT.refused],
] as const;

/** Every run that this browser holds. It unlocks nothing. */
export function mountShelf(page: Page, store: Store): void {
  page.offers.push({
    label: 'Shelf',
    places: ['more'],
    note: () => (SECTIONS.some(([, slot]) => store.keys(slot).length > 0) ? '' : null),
    take: () => openShelf(page, store),
  });
}

function openShelf(page: Page, store: Store): void {
  const sections = SECTIONS.flatMap(([title, slot]) => {
    const all = savedIn(store, slot);
    const best = bestOf(all);
    const cards = all.map((saved) => card(page, store, saved, best.has(saved)));
    return all.length > 0 ? [el('section', {}, el('h3', {}, title), el('ul', {}, ...cards))] : [];
  });
  openDialog(page, 'Shelf', 'shelf', ...sections);
}

function card(page: Page, store: Store, saved: Saved, best: boolean): HTMLElement {
  const { session } = page;
  const onScreen = session.kind === 'scored' && saved.key === SLOT.playing + worldOf(session.run.setup);

  async function discard(): Promise<void> {
    if (!(await confirmed(page, 'Delete this run for good?', 'Delete', 'Keep'))) return;
    store.remove(saved.key, saved.key.replace(SLOT.playing, SLOT.previous));
    item.closest('dialog')?.querySelector('button')?.focus();
    item.remove();
  }

  const ways = saved.recording
    ? waysInto(page, store, saved)
    : [button('Export', () => exportRefused(saved))];
  const item = el(
    'li',
    {},
    saved.recording && thumbnail(saved.recording.snapshot),
    el(
      'div',
      {},
      ...(saved.recording ? account(store, saved, best) : [el('p', { class: 'fault' }, saved.fault)]),
      el('div', { class: 'row' }, ...ways, !onScreen && button('Delete', discard)),
    ),
  );
  return item;
}

function account(store: Store, saved: ValidSave, best: boolean): HTMLElement[] {
  const { seed, rules, savedAt, snapshot, actions } = saved.recording;
  const date =
    savedAt !== undefined && new Date(savedAt).toLocaleDateString(undefined, { dateStyle: 'medium' });
  const ended = saved.key.startsWith(SLOT.ended);
  return [
    ended ? nameBox(store, saved) : el('p', { class: 'name' }, seed),
    el(
      'p',
      { 'data-result': snapshot.outcome },
      verdictOn(snapshot.outcome, actions, scoreIn(saved.recording)),
      best && el('b', {}, ' ★ best'),
    ),
    el('small', {}, [ended && seed, !rules.voices && 'short game', date].filter(Boolean).join(' · ')),
  ];
}

function nameBox(store: Store, { key, recording }: ValidSave): HTMLElement {
  const box = el('input', {
    type: 'text',
    class: 'name',
    'aria-label': `Name of the run in ${recording.seed}`,
    placeholder: 'name this run',
    maxlength: NAME_LIMIT,
    value: recording.name,
    oninput: () =>
      store.put({ [key]: JSON.stringify({ ...recording, name: box.value.trim() || undefined }) }),
  });
  return box;
}

function waysInto(page: Page, store: Store, { key, recording }: ValidSave): HTMLElement[] {
  // Read again, since it may have been named since the shelf opened.
  const named = (): Recording => JSON.parse(store.get(key) ?? 'null') ?? recording;
  const ways = [
    button('Replay', () => page.attempt(() => watch(page, transcriptOf(recording), 'start'))),
    button('Export', () => exportRecording(named())),
  ];
  if (!key.startsWith(SLOT.playing)) return ways;
  return [button('Continue', () => page.go({ to: 'world', setup: setupOf(recording) })), ...ways];
}
