import './shelf.css';
import { openDialog } from '../dialog.ts';
import { button, el, setText } from '../dom.ts';
import type { Importer } from '../import/import.ts';
import type { Page } from '../page.ts';
import { counted } from '../replay/verdict.ts';
import { backupOf } from '../saves/backup.ts';
import { matches, wordsOf } from '../saves/entry.ts';
import type { Saves } from '../saves/saves.ts';
import { playingIn, worldsInPlay } from '../saves/slots.ts';
import { download } from '../share/download.ts';
import { playingCard, refusedCard, shelvedCard } from './card.ts';

/** About a screenful. More come as the end of the list scrolls into view. */
const CARDS_AT_ONCE = 5;

const UNSTORED =
  'Storage is full or forbidden, so some of these will go when this tab closes. Back up to keep them.';

/** Every run that this browser holds, and the backup. It unlocks nothing. */
export function mountShelf(page: Page, saves: Saves, importer: Importer): void {
  page.offers.push({
    label: 'Shelf',
    places: ['more'],
    icon: 'shelf',
    note: () => '',
    take: () => openShelf(page, saves, importer),
  });
}

function openShelf(page: Page, saves: Saves, importer: Importer): void {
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
    button('Restore', () => importer.pick(), { title: 'Adds what a backup has to what is here' }),
  );
  const dialog = openDialog(page, 'Shelf', 'shelf', warning, tools, sections, more, end);
  let batches: AsyncGenerator<Batch, void>;

  function list(): void {
    saves.flush();
    batches = batchesOf(page, saves, search.value);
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
    if (value?.cards.length) listUnder(value.title).append(...value.cards);
    setText(warning, saves.store.failing ? UNSTORED : '');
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
  let restored = false;
  const stopListening = importer.on('restored', () => {
    restored = true;
    list();
  });
  const inPlay = String(worldsInPlay(saves.store));
  dialog.addEventListener('close', () => {
    stopListening();
    if (restored || inPlay !== String(worldsInPlay(saves.store))) renewMenu(page);
  });
  list();
}

/** The menu under the shelf offers what was there when it opened. */
function renewMenu(page: Page): void {
  const menu = document.querySelector<HTMLDialogElement>('dialog.menu[open]');
  menu?.addEventListener('close', () => page.ask('menu'));
  menu?.close();
}

interface Batch {
  readonly title: string;
  readonly cards: readonly HTMLElement[];
}

async function* batchesOf(page: Page, saves: Saves, search: string): AsyncGenerator<Batch, void> {
  const { store, shelf } = saves;
  await shelf.settle();
  const refused = search ? [] : [...shelf.refused()];
  yield { title: 'Set aside', cards: refused.map(([key, saved]) => refusedCard(page, saves, key, saved)) };
  for (const world of worldsInPlay(store)) {
    const saved = playingIn(store, world);
    if (!saved || !matches(saved.recording ? wordsOf(saved.recording) : '', search)) continue;
    yield { title: 'In progress', cards: [playingCard(page, saves, world, saved)] };
  }
  for await (const entries of shelf.pages(CARDS_AT_ONCE, search)) {
    const best = await shelf.bestIn(entries.flatMap(({ rank }) => rank?.[0] ?? []));
    yield {
      title: 'Kept',
      cards: entries.map((entry) => shelvedCard(page, saves, entry, best.has(entry.id))),
    };
  }
}

async function backUp(page: Page, saves: Saves): Promise<void> {
  const { pieces, runs, whole } = await backupOf(saves, page.settings);
  download(`octave-backup-${new Date().toISOString().slice(0, 10)}.json`, new Blob(pieces));
  const warning = whole ? '' : '. This browser would not open the rest of the shelf, so runs may be missing';
  page.say(`Backed up ${counted(runs, 'run')}, your progress and your settings${warning}`);
}
