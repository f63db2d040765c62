import { BadInput } from '../../../components/bad-input.ts';
import type { Recording } from '../../engine/files/recording.ts';
import type { Archive } from './archive.ts';
import { type Entry, entryOf, matches } from './entry.ts';
import { type Refused, SLOT, savedAs, saveFrom } from './slots.ts';
import type { Store } from './store.ts';

/** Runs are moved this many at a time, so that the page stays alive. */
const BATCH = 16;

/**
 * Every run that is not in play. One arrives in localStorage, which can be written as the page closes, and is
 * removed from there only once the archive has it. Where there is no archive, it stays.
 */
export class Shelf {
  readonly archive: Archive;
  readonly #store: Store;
  #settling = Promise.resolve();

  constructor(store: Store, archive: Archive) {
    this.#store = store;
    this.archive = archive;
  }

  /** Moves what has arrived into the archive, as far as that will take it. */
  settle(): Promise<void> {
    this.#settling = this.#settling.then(() => this.#moveAll()).catch(() => {});
    return this.#settling;
  }

  /** Up to `count` runs at a time, newest first. */
  async *pages(count: number, search = ''): AsyncGenerator<Entry[], void> {
    await this.settle();
    const waiting = this.#waiting().filter(({ words }) => matches(words, search));
    for (let from = 0; from < waiting.length; from += count) yield waiting.slice(from, from + count);
    for (let last: Entry | undefined; ; ) {
      const page = await this.archive.newest(count, search, last);
      yield page.filter(({ id }) => !waiting.some((entry) => entry.id === id));
      if (page.length < count) return;
      last = page.at(-1);
    }
  }

  async get(id: string): Promise<Entry | undefined> {
    return this.#waiting([SLOT.shelved + id])[0] ?? refusing(this.archive.get(id));
  }

  async has(id: string): Promise<boolean> {
    return !!(await this.get(id).catch(() => undefined));
  }

  async inWorld(world: string): Promise<{ id: string; recording: Recording }[]> {
    await this.settle();
    const entries = [...this.#waiting(), ...(await this.archive.inWorld(world).catch(() => []))];
    return entries.flatMap((entry) => {
      const recording = entry.world === world && saveFrom(entry.text).recording;
      return recording ? { id: entry.id, recording } : [];
    });
  }

  /** The ids of the best results in these worlds. */
  async bestIn(worlds: readonly string[]): Promise<Set<string>> {
    const waiting = this.#waiting();
    const bestOf = async (world: string): Promise<string | undefined> => {
      const archived = await this.archive.best(world).catch(() => undefined);
      const rivals = [archived, ...waiting].filter((entry) => entry?.rank?.[0] === world);
      return rivals.sort((a, b) => compareRanks(a?.rank, b?.rank))[0]?.id;
    };
    return new Set((await Promise.all([...new Set(worlds)].map(bestOf))).flatMap((id) => id ?? []));
  }

  /** Adds the runs that are new, and to the rest only a name that they lack. Gives how many were new. */
  async add(runs: ReadonlyMap<string, Recording>): Promise<number> {
    const added = new Set<string>();
    await this.#update([...runs.keys()], (id, old) => {
      const recording = runs.get(id) as Recording;
      if (old) return recording.name && !nameIn(old) ? named(old, recording.name) : undefined;
      added.add(id);
      return entryOf(id, savedAs(recording));
    });
    return added.size;
  }

  async rename(id: string, name: string): Promise<void> {
    if (!(await this.get(id))) throw new BadInput('This run has been deleted in another tab');
    await this.#update([id], (_, old) => old && named(old, name));
  }

  async remove(id: string): Promise<void> {
    await this.settle();
    const waiting = this.#store.get(SLOT.shelved + id) !== null;
    if (waiting) this.#store.put({ [SLOT.shelved + id]: null });
    const removal = this.archive.update([id], () => null);
    await (waiting ? removal.catch(() => {}) : refusing(removal));
  }

  /** What could not be read, by its key in localStorage. It stays there, word for word. */
  refused(): Map<string, Refused> {
    const keys = [...this.#store.keys(SLOT.refused), ...this.#store.keys(SLOT.shelved)];
    return new Map(
      keys.flatMap((key) => {
        const { text, fault } = saveFrom(this.#store.get(key) ?? '');
        if (fault === undefined && key.startsWith(SLOT.shelved)) return [];
        return [[key, { text, fault: fault ?? 'This save could not be opened at the time' }]];
      }),
    );
  }

  /** The sound runs that are still in localStorage. */
  #waiting(keys = this.#store.keys(SLOT.shelved)): Entry[] {
    return keys
      .flatMap((key) => {
        const saved = saveFrom(this.#store.get(key) ?? '');
        return saved.recording ? entryOf(key.slice(SLOT.shelved.length), saved) : [];
      })
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Changes runs where they lie. What the archive will not take waits in localStorage. */
  async #update(
    ids: readonly string[],
    change: (id: string, old?: Entry) => Entry | undefined,
  ): Promise<void> {
    await this.settle();
    const isWaiting = (id: string): boolean => this.#store.get(SLOT.shelved + id) !== null;
    const archived = ids.filter((id) => !isWaiting(id));
    const left = await this.archive.update(archived, change).then(
      () => ids.filter((id) => !archived.includes(id)),
      () => ids,
    );
    for (const id of left) {
      const entry = change(id, await this.get(id).catch(() => undefined));
      if (entry) this.#store.put({ [SLOT.shelved + id]: entry.text });
    }
  }

  async #moveAll(): Promise<void> {
    const keys = this.#store.keys(SLOT.shelved);
    for (let from = 0; from < keys.length; from += BATCH) {
      const batch = new Map(this.#waiting(keys.slice(from, from + BATCH)).map((entry) => [entry.id, entry]));
      await this.archive.update([...batch.keys()], (id, old) => {
        const entry = batch.get(id) as Entry;
        // An earlier move may have been cut off after its copy was made, and that copy named since.
        return old && nameIn(old) && !nameIn(entry) ? named(entry, nameIn(old)) : entry;
      });
      for (const { id, text } of batch.values()) {
        if (this.#store.get(SLOT.shelved + id) === text) this.#store.put({ [SLOT.shelved + id]: null });
      }
    }
  }
}

function compareRanks([, ...a]: Entry['rank'] = [''], [, ...b]: Entry['rank'] = ['']): number {
  return a.map((value, index) => value - b[index]).find(Boolean) ?? 0;
}

function nameIn({ text }: Entry): string {
  return JSON.parse(text).name ?? '';
}

function named(entry: Entry, name: string): Entry {
  const { recording } = saveFrom(entry.text);
  return recording ? entryOf(entry.id, savedAs({ ...recording, name: name || undefined })) : entry;
}

async function refusing<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch {
    throw new BadInput('This browser will not open the shelf just now. Nothing on it has been changed.');
  }
}
