import { BadInput } from '../../../components/bad-input.ts';
import { pingOtherTabs, write } from '../browser/storage.ts';
import type { Archive } from './archive.ts';
import { type Entry, entryOf, matches, SET_ASIDE, setAsideEntry } from './entry.ts';
import { mergeCopies } from './merge.ts';
import { SLOT, saveFrom } from './slots.ts';
import type { Store } from './store.ts';

/** Runs are moved this many at a time, so that the page stays responsive. */
const BATCH = 16;

/** An entry that is still in localStorage, under `key`. */
interface Waiting {
  readonly key: string;
  readonly entry: Entry;
}

/**
 * Every run that is not being played. The autosaver leaves one in localStorage, which can be written while the page
 * closes, and it is removed from there only once the archive has it. With no archive, it stays there.
 */
export class Shelf {
  readonly #archive: Archive;
  readonly #store: Store;
  #settling = Promise.resolve();

  constructor(store: Store, archive: Archive) {
    this.#store = store;
    this.#archive = archive;
  }

  /** Moves what is waiting into the archive, as far as that will take it. */
  settle(): Promise<void> {
    this.#settling = this.#settling.then(() => this.#moveAll()).catch(() => {});
    return this.#settling;
  }

  /** Up to `count` entries at a time, newest first. It rejects if the archive cannot be read. */
  async *pages(count: number, search = ''): AsyncGenerator<Entry[], void> {
    const waiting = (await this.#unsettled()).filter(({ words }) => matches(words, search));
    for (let from = 0; from < waiting.length; from += count) yield waiting.slice(from, from + count);
    for (let last: Entry | undefined; ; ) {
      const page = await this.#archive.newest(count, search, last);
      yield page.filter(({ id }) => !waiting.some((entry) => entry.id === id));
      if (page.length < count) return;
      last = page.at(-1);
    }
  }

  async get(id: string): Promise<Entry | undefined> {
    return (await this.#unsettled()).find((entry) => entry.id === id) ?? explained(this.#archive.get(id));
  }

  /** The entries of these worlds, as far as they can be read. `most` limits what the archive gives for each. */
  async inWorlds(worlds: readonly string[], most?: number): Promise<Entry[]> {
    const waiting = (await this.#unsettled()).filter(({ world }) => worlds.includes(world));
    const archived = worlds.map((world) => this.#archive.inWorld(world, most).catch(() => []));
    const entries = [...(await Promise.all(archived)).flat(), ...waiting];
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  }

  /** The ids of the best results in these tables. */
  async bestIn(tables: readonly string[]): Promise<Set<string>> {
    const waiting = await this.#unsettled();
    const bestOf = async (table: string): Promise<string | undefined> => {
      const archived = await this.#archive.best(table).catch(() => undefined);
      const rivals = [archived, ...waiting].filter((entry) => entry?.rank?.[0] === table);
      return rivals.sort((a, b) => compareRanks(a?.rank, b?.rank))[0]?.id;
    };
    return new Set((await Promise.all([...new Set(tables)].map(bestOf))).flatMap((id) => id ?? []));
  }

  /** Stores entries in the archive only. It rejects if that refuses. */
  async archive(entries: readonly Entry[]): Promise<void> {
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    await this.#change([...byId.keys()], (id, old) => merged(byId.get(id) as Entry, old));
  }

  /** Stores entries wherever there is room, and gives those for which there was none. */
  async add(entries: readonly Entry[]): Promise<Set<Entry>> {
    const isWaiting = ({ id }: Entry): boolean => this.#store.get(SLOT.shelved + id) !== null;
    const left = await this.archive(entries).then(
      () => entries.filter(isWaiting),
      () => entries,
    );
    // Unreadable text is not worth the room that saves need in localStorage.
    const refused = left.filter(
      ({ id, text, world }) => world === SET_ASIDE || !write(SLOT.shelved + id, text),
    );
    if (left.length > 0) this.#store.refresh();
    return new Set(refused);
  }

  async rename(id: string, name: string): Promise<void> {
    const entry = await this.get(id);
    if (!entry) throw new BadInput('This run has been deleted in another tab');
    const named = (old: Entry): Entry => {
      const { recording } = saveFrom(old.text);
      return recording ? entryOf(id, { ...recording, name: name || undefined }) : old;
    };
    if (this.#store.get(SLOT.shelved + id) !== null)
      this.#store.put({ [SLOT.shelved + id]: named(entry).text });
    else await explained(this.#change([id], (_, old) => old && named(old)));
  }

  /** Removes entries, except any whose text has changed since it was read. */
  async remove(entries: readonly Entry[]): Promise<void> {
    if (entries.length === 0) return;
    await this.settle();
    const texts = new Map(entries.map(({ id, text }) => [id, text]));
    const waiting = this.#waiting().filter(({ entry }) => texts.get(entry.id) === entry.text);
    for (const { key } of waiting) this.#store.put({ [key]: null });
    const removal = this.#change([...texts.keys()], (id, old) =>
      old?.text === texts.get(id) ? null : undefined,
    );
    await (waiting.length === texts.size ? removal.catch(() => {}) : explained(removal));
  }

  async #change(...[ids, change]: Parameters<Archive['update']>): Promise<void> {
    if (ids.length === 0) return;
    await this.#archive.update(ids, change);
    this.#store.refresh();
    pingOtherTabs();
  }

  /** What the archive would not take, newest first. */
  async #unsettled(): Promise<Entry[]> {
    await this.settle();
    return this.#waiting()
      .map(({ entry }) => entry)
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  #waitingKeys(): string[] {
    return [...this.#store.keys(SLOT.shelved), ...this.#store.keys(SLOT.refused)];
  }

  #waiting(keys = this.#waitingKeys()): Waiting[] {
    return keys.flatMap((key) => {
      const text = this.#store.get(key);
      if (text === null) return [];
      const recording = key.startsWith(SLOT.shelved) && saveFrom(text).recording;
      return {
        key,
        entry: recording ? entryOf(key.slice(SLOT.shelved.length), recording, text) : setAsideEntry(text),
      };
    });
  }

  async #moveAll(): Promise<void> {
    const keys = this.#waitingKeys();
    for (let from = 0; from < keys.length; from += BATCH) {
      const batch = this.#waiting(keys.slice(from, from + BATCH));
      await this.archive(batch.map(({ entry }) => entry));
      for (const { key, entry } of batch)
        if (this.#store.get(key) === entry.text) this.#store.put({ [key]: null });
    }
  }
}

function merged(entry: Entry, old: Entry | undefined): Entry {
  if (!old || old.text === entry.text) return entry;
  const [newer, older] = [entry, old].map(({ text }) => saveFrom(text).recording);
  return newer && older ? entryOf(entry.id, mergeCopies(newer, older)) : entry;
}

function compareRanks([, ...a]: Entry['rank'] = [''], [, ...b]: Entry['rank'] = ['']): number {
  return a.map((value, index) => value - b[index]).find(Boolean) ?? 0;
}

async function explained<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch {
    throw new BadInput('This browser will not open the shelf just now. Nothing on it has been changed.');
  }
}
