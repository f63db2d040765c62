import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { type Entry, matches } from './entry.ts';

/** Where the shelf's runs are stored. Any of these may reject. */
export interface Archive {
  get(id: string): Promise<Entry | undefined>;
  /** Reads and writes as one step. `change` gives the new entry, null to remove it, or undefined to leave it. */
  update(
    ids: readonly string[],
    change: (id: string, old?: Entry) => Entry | null | undefined,
  ): Promise<void>;
  /** Up to `count` entries that match `search`, newest first, beginning after `last`. */
  newest(count: number, search: string, last?: Entry): Promise<Entry[]>;
  inWorld(world: string, most?: number): Promise<Entry[]>;
  /** The id and rank of the best result in a table. */
  best(table: string): Promise<Pick<Entry, 'id' | 'rank'> | undefined>;
}

interface Schema extends DBSchema {
  runs: {
    key: string;
    value: Entry;
    indexes: { date: [savedAt: number, id: string, words: string]; world: string; rank: IDBValidKey };
  };
}

/** The archive in IndexedDB. Every query uses an index, so none costs more as the shelf grows. */
export function indexedArchive(): Archive {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => {
    opening = undefined;
  };

  function database(): Promise<IDBPDatabase<Schema>> {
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

  /** A browser may close the connection without an event, so failed work is tried once more on a new one. */
  async function connected<Result>(
    work: (connection: IDBPDatabase<Schema>) => Promise<Result>,
  ): Promise<Result> {
    const used = database();
    const connection = await used;
    try {
      return await work(connection);
    } catch {
      connection.close();
      if (opening === used) forget();
      return work(await database());
    }
  }

  return {
    get: (id) => connected((connection) => connection.get('runs', id)),

    update: (ids, change) =>
      connected(async (connection) => {
        // Strict, because the caller may then remove the only other copy.
        const { store, done } = connection.transaction('runs', 'readwrite', { durability: 'strict' });
        const changeOne = async (id: string): Promise<void> => {
          const entry = change(id, await store.get(id));
          if (entry !== undefined) await (entry ? store.put(entry) : store.delete(id));
        };
        await Promise.all([done, ...ids.map(changeOne)]);
      }),

    newest: (count, search, last) =>
      connected(async (connection) => {
        const store = readOnly(connection);
        const range = last && IDBKeyRange.upperBound([last.savedAt, last.id], true);
        const found: Promise<Entry | undefined>[] = [];
        let cursor = await store.index('date').openKeyCursor(range, 'prev');
        while (cursor) {
          if (matches(cursor.key[2], search)) found.push(store.get(cursor.primaryKey));
          cursor = found.length < count ? await cursor.continue() : null;
        }
        return (await Promise.all(found)) as Entry[];
      }),

    inWorld: (world, most) =>
      connected((connection) => readOnly(connection).index('world').getAll(world, most)),

    best: (table) =>
      connected(async (connection) => {
        // A list sorts after every number.
        const range = IDBKeyRange.bound([table], [table, []]);
        const cursor = await readOnly(connection).index('rank').openKeyCursor(range);
        return cursor ? { id: cursor.primaryKey, rank: cursor.key as Entry['rank'] } : undefined;
      }),
  };
}

function readOnly(connection: IDBPDatabase<Schema>): IDBPObjectStore<Schema, ['runs'], 'runs'> {
  const { store, done } = connection.transaction('runs');
  // Its requests report the same failure.
  done.catch(() => {});
  return store;
}
