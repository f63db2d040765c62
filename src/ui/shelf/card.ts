import { NAME_LIMIT, outcomeIn, type Recording } from '../../engine/files/recording.ts';
import { setupOf } from '../../engine/setup/setup.ts';
import { confirmed } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { icon, iconButton } from '../icons.ts';
import { openRun } from '../import/open-run.ts';
import type { Page } from '../page.ts';
import { marksOf, verdictOn } from '../replay/verdict.ts';
import { watch } from '../replay/viewer.ts';
import { showBackdrop } from '../saves/continue.ts';
import { type Entry, hasEnded } from '../saves/entry.ts';
import { exportRefused } from '../saves/rescue.ts';
import type { Saves } from '../saves/saves.ts';
import { parkedId, type Refused, replacing, type Saved, saveFrom } from '../saves/slots.ts';
import { exportRecording } from '../share/download.ts';
import { thumbnail } from './thumbnail.ts';

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

type Discard = () => void | Promise<void>;

export function refusedCard(page: Page, { store }: Saves, key: string, refused: Refused): HTMLElement {
  return faultyCard(page, refused, () => store.put({ [key]: null }));
}

export function playingCard(page: Page, saves: Saves, world: string, saved: Saved): HTMLElement {
  function discard(): void {
    const onScreen = world === saves.autosaver.world;
    if (onScreen) showBackdrop(page);
    saves.store.put(replacing(world, null));
    if (onScreen) page.go({ to: 'start' });
  }
  const { recording } = saved;
  if (!recording) return faultyCard(page, saved, discard);
  return runCard(page, () => recording, {
    title: el('p', { class: 'name' }, recording.seed),
    resume: () => page.go({ to: 'world', setup: setupOf(recording) }),
    discard,
  });
}

export function shelvedCard(
  page: Page,
  saves: Saves,
  { id, world, text }: Entry,
  best: boolean,
): HTMLElement {
  const { store, shelf } = saves;
  const parked = (): boolean => parkedId(store, world) === id;
  async function discard(): Promise<void> {
    await shelf.remove(id);
    if (parked()) store.put(replacing(world, null));
  }
  const saved = saveFrom(text);
  const { recording } = saved;
  if (!recording) return faultyCard(page, saved, discard);

  const name = (): string => box.value.trim();
  const box = el('input', {
    type: 'text',
    class: 'name',
    'aria-label': `Name of the run in ${recording.seed}`,
    placeholder: recording.seed,
    title: 'Name this run',
    maxlength: NAME_LIMIT,
    value: recording.name,
    oninput: () => page.attempt(() => shelf.rename(id, name())),
  });
  const { name: _, ...unnamed } = recording;
  const resume = (): void | Promise<void> =>
    parked() ? page.go({ to: 'world', setup: setupOf(recording) }) : openRun(page, saves, recording);
  return runCard(page, () => (name() ? { ...unnamed, name: name() } : unnamed), {
    title: box,
    best,
    resume: hasEnded(recording) ? undefined : resume,
    discard,
  });
}

interface RunCard {
  readonly title: HTMLElement;
  readonly best?: boolean;
  readonly resume?: () => void | Promise<void>;
  readonly discard: Discard;
}

/** `current` gives the run with the name that it has now. */
function runCard(
  page: Page,
  current: () => Recording,
  { title, best, resume, discard }: RunCard,
): HTMLElement {
  const recording = current();
  const { seed, name, scored, savedAt, snapshot } = recording;
  const facts = [
    name && seed,
    ...marksOf(recording),
    scored === false && 'unscored',
    savedAt !== undefined && DATES.format(savedAt),
  ];
  return el(
    'li',
    {},
    thumbnail(snapshot),
    el(
      'div',
      {},
      title,
      el(
        'p',
        { 'data-result': outcomeIn(recording) },
        verdictOn(recording),
        ' ',
        best && el('b', {}, icon('star'), ' best'),
      ),
      el('small', {}, facts.filter(Boolean).join(' · ')),
      el(
        'div',
        { class: 'row' },
        resume && button('Continue', () => page.attempt(resume)),
        button('Replay', () => page.attempt(() => watch(page, current(), 'start'))),
        iconButton('download', 'Export', () => exportRecording(current())),
        deleteButton(page, discard),
      ),
    ),
  );
}

function faultyCard(page: Page, refused: Refused, discard: Discard): HTMLElement {
  const ways = [button('Export', () => exportRefused(refused)), deleteButton(page, discard)];
  return el(
    'li',
    {},
    el('div', {}, el('p', { class: 'fault' }, refused.fault), el('div', { class: 'row' }, ...ways)),
  );
}

function deleteButton(page: Page, discard: Discard): HTMLElement {
  async function ask(): Promise<void> {
    if (!(await confirmed(page, 'Delete this run for good?', 'Delete', 'Keep'))) return;
    await discard();
    made.closest('dialog')?.querySelector('button')?.focus();
    made.closest('li')?.remove();
  }
  const made = iconButton('trash', 'Delete', () => page.attempt(ask));
  return made;
}
