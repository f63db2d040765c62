import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Entry, matches } from './entry.ts';

/** Where the shelf's runs lie. Any of these may reject. */
export interface Archive {
  get(id: string): Promise<Entry | undefined>;
  /** Reads and writes as one step. `change` gives the new entry, null to remove it, or undefined to leave it. */
  update(
    ids: readonly string[],
    change: (id: string, old?: Entry) => Entry | null | undefined,
  ): Promise<void>;
  /** Up to `count` entries that match `search`, newest first, beginning after `last`. */
  newest(count: number, search: string, last?: Entry): Promise<Entry[]>;
  inWorld(world: string): Promise<Entry[]>;
  /** The id and rank of a world's best result. */
  best(world: string): Promise<Pick<Entry, 'id' | 'rank'> | undefined>;
}

interface Schema extends DBSchema {
  runs: {
    key: string;
    value: Entry;
    indexes: { date: [savedAt: number, id: string, words: string]; world: string; rank: IDBValidKey };
  };
}

/** The archive in IndexedDB. Every question is put to an index, so none costs more as the shelf grows. */
export function indexedArchive(): Archive {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => {
    opening = undefined;
  };

  async function database(): Promise<IDBPDatabase<Schema>> {
    opening ??= openDB<Schema>('octave', 1, {
      upgrade(created) {
        const runs = created.createObjectStore('runs', { keyPath: 'id' });
        runs.createIndex('date', ['savedAt', 'id', 'words']);
        runs.createIndex('world', 'world');
        runs.createIndex('rank', 'rank');
      },
      // Another tab wants to upgrade or delete it.
      blocking(_from, _to, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  }

  return {
    get: async (id) => (await database()).get('runs', id),

    async update(ids, change) {
      // Strict, because the caller may then remove the only other copy.
      const { store, done } = (await database()).transaction('runs', 'readwrite', { durability: 'strict' });
      const changeOne = async (id: string): Promise<void> => {
        const entry = change(id, await store.get(id));
        if (entry !== undefined) await (entry ? store.put(entry) : store.delete(id));
      };
      await Promise.all([done, ...ids.map(changeOne)]);
    },

    async newest(count, search, last) {
      const { store } = await reading();
      const range = last && IDBKeyRange.upperBound([last.savedAt, last.id], true);
      const found: Promise<Entry | undefined>[] = [];
      let cursor = await store.index('date').openKeyCursor(range, 'prev');
      while (cursor) {
        if (matches(cursor.key[2], search)) found.push(store.get(cursor.primaryKey));
        cursor = found.length < count ? await cursor.continue() : null;
      }
      return (await Promise.all(found)) as Entry[];
    },

    inWorld: async (world) => (await database()).getAllFromIndex('runs', 'world', world),

    async best(world) {
      // A list sorts after every number.
      const range = IDBKeyRange.bound([world], [world, []]);
      const cursor = await (await reading()).store.index('rank').openKeyCursor(range);
      return cursor ? { id: cursor.primaryKey, rank: cursor.key as Entry['rank'] } : undefined;
    },
  };

  async function reading() {
    const transaction = (await database()).transaction('runs');
    // Its requests report the same failure.
    transaction.done.catch(() => {});
    return transaction;
  }
}
