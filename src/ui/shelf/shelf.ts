import './shelf.css';
import type { ReadonlySignal } from '@preact/signals';
import { openDialog } from '../dialog.ts';
import { button, el, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Autosaver } from '../saves/autosaver.ts';
import type { Saves } from '../saves/saves.ts';
import { download } from '../share/download.ts';
import { cardView } from './card.ts';
import { backupFile, type Card, listShelf } from './listing.ts';

const UNSTORED =
  'Storage is full or forbidden, so some of these will go when this tab closes. Back up to keep them.';

/** Every run that this browser holds, and the backup. It unlocks nothing. */
export function mountShelf(
  page: Page,
  saves: Saves,
  pickFile: () => void,
  autosaver: ReadonlySignal<Autosaver | undefined>,
): void {
  page.offers.push({
    label: 'Shelf',
    places: ['more'],
    icon: 'shelf',
    note: () => '',
    take: () =>
      openShelf(page, saves, pickFile).addEventListener('close', () => {
        if (autosaver.value?.trouble.value === 'deleted') page.go({ to: 'start' });
      }),
  });
}

function openShelf(page: Page, saves: Saves, pickFile: () => void): HTMLDialogElement {
  const search = el('input', {
    type: 'text',
    'aria-label': 'Find a run',
    placeholder: 'Find a run',
    oninput: list,
  });
  const warning = el('p', { class: 'fault' });
  const sections = el('div');
  const end = el('p', { class: 'end', role: 'status' });
  const more = button('Show more', () => next(), { hidden: true });
  const tools = el(
    'div',
    { class: 'row finder' },
    search,
    button('Back up', () => backUp(page, saves), { title: 'One file with every run, medal and setting' }),
    button('Restore', pickFile, { title: 'Adds what a backup has to what is here' }),
  );
  const dialog = openDialog(page, 'Shelf', 'shelf', warning, tools, sections, more, end);
  let batches: AsyncGenerator<Card[], void>;

  function list(): void {
    batches = listShelf(saves, search.value);
    sections.replaceChildren();
    setText(end, '');
    next();
  }

  function listUnder(title: string): HTMLElement {
    const last = sections.lastElementChild;
    if (last?.firstElementChild?.textContent !== title) {
      sections.append(el('section', {}, el('h3', {}, title), el('ul')));
    }
    return sections.querySelector('section:last-child > ul') as HTMLElement;
  }

  /** Adds cards until the list runs past the foot of the dialog. */
  async function next(): Promise<void> {
    const asked = batches;
    dialog.ariaBusy = 'true';
    const { value, done } = await asked.next().catch(() => ({ value: undefined, done: 'failed' as const }));
    if (asked !== batches || !dialog.open) return;
    for (const card of value ?? []) listUnder(card.section).append(cardView(page, card));
    setText(warning, saves.store.failing.value ? UNSTORED : '');
    more.hidden = !!done;
    if (done === 'failed') setText(end, 'This browser will not open the rest of the shelf just now.');
    else if (done && !sections.hasChildNodes()) {
      setText(end, search.value ? 'No run matches.' : 'Nothing yet. Every run that you play is kept here.');
    }
    if (!done && nearEnd()) return next();
    dialog.ariaBusy = 'false';
  }

  const nearEnd = (): boolean => more.getBoundingClientRect().top < dialog.getBoundingClientRect().bottom + 1;
  dialog.addEventListener('scroll', () => dialog.ariaBusy === 'false' && !more.hidden && nearEnd() && next());
  // Listing afresh would take a name's box from under the typist.
  const stopListening = saves.revision.subscribe(() => sections.querySelector('input:focus') ?? list());
  dialog.addEventListener('close', stopListening);
  return dialog;
}

async function backUp(page: Page, saves: Saves): Promise<void> {
  const { file, message } = await backupFile(saves, page.settings.chosen);
  download(file.name, file);
  page.say(message);
}
