import { vi } from 'vitest';
import { beginRun } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { matches } from '../../../src/ui/saves/entry.ts';
import { Saves } from '../../../src/ui/saves/saves.ts';
import { playingIn, saveFrom, worldsInPlay } from '../../../src/ui/saves/slots.ts';
import { Session } from '../../../src/ui/session.ts';
import { ENDLESS } from '../../engine/files/recording-runs.ts';

/** The smallest tunnel, so that thousands of saves are quick. */
export const worldNamed = (seed) =>
  setupFrom({ seed, edition: 1, shape: { bands: 4, columns: 24 }, rules: ENDLESS });

/** Lets everything that has been begun come to its end. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/**
 * One browser's localStorage and IndexedDB, in memory. `refuses(kind)` is asked before every write, and `room` is how
 * many characters localStorage holds.
 */
export function fakeBrowser(stored = {}) {
  const items = { ...stored };
  const entries = new Map();
  const browser = { items, entries, room: Infinity, refuses: (_kind) => false, openTab };
  const used = (all) => Object.entries(all).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  function change(kind, make) {
    if (browser.refuses(kind)) throw new Error(`${kind} refuses`);
    make();
  }
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => change('local', () => delete items[key]),
    setItem(key, text) {
      if (used({ ...items, [key]: text }) > Math.max(browser.room, used(items))) throw new Error('full');
      change('local', () => (items[key] = text));
    },
  };
  vi.stubGlobal('localStorage', new Proxy(items, { get: (_, name) => methods[name] }));

  const newestFirst = () =>
    [...entries.values()].sort((a, b) => b.savedAt - a.savedAt || (a.id < b.id ? 1 : -1));
  const archive = {
    get: async (id) => entries.get(id),
    async update(ids, changeOne) {
      await null;
      const changed = ids.map((id) => [id, changeOne(id, entries.get(id))]);
      change('archive', () => {
        for (const [id, entry] of changed)
          if (entry !== undefined) entry ? entries.set(id, entry) : entries.delete(id);
      });
    },
    async newest(count, search, last) {
      const all = newestFirst().filter(({ words }) => matches(words, search));
      return all.slice(all.findIndex(({ id }) => id === last?.id) + 1).slice(0, count);
    },
    inWorld: async (world) => newestFirst().filter((entry) => entry.world === world),
    best: async () => undefined,
  };

  function openTab() {
    const session = new Session(beginRun(worldNamed('backdrop')));
    return { session, saves: new Saves(session, archive) };
  }
  return browser;
}

/** Every run that a tab would list, in progress or on the shelf. */
export async function runsIn({ saves }) {
  const runs = worldsInPlay(saves.store).map((world) => playingIn(saves.store, world).recording);
  for await (const page of saves.shelf.pages(7))
    runs.push(...page.map(({ text }) => saveFrom(text).recording));
  return runs;
}

/** A shove and some ticks in a world, saved. */
export async function playIn({ session, saves }, seed, ticks, band = 2) {
  await saves.enter(worldNamed(seed));
  session.play(['shove', band, 1]);
  session.step(ticks);
  await settled();
}

export async function finishIn(tab, seed, ticks) {
  await playIn(tab, seed, ticks);
  tab.session.play(['resign']);
  await settled();
}
