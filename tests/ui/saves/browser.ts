import '../../../src/modes/modes.ts';
import { vi } from 'vitest';
import { indexReplay } from '../../../src/engine/files/seekable.ts';
import { beginRun } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { adoptSettings, chosenSettings } from '../../../src/ui/browser/settings.ts';
import { openFile } from '../../../src/ui/import/open-file.ts';
import { backupOf } from '../../../src/ui/saves/backup.ts';
import { matches } from '../../../src/ui/saves/entry.ts';
import { Saves } from '../../../src/ui/saves/saves.ts';
import { Session } from '../../../src/ui/session/session.ts';
import { listShelf } from '../../../src/ui/shelf/listing.ts';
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
  const ranked = (table) => [...entries.values()].filter(({ rank }) => rank?.[0] === table);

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
    inWorld: async (world, most) =>
      newestFirst()
        .filter((entry) => entry.world === world)
        .slice(0, most),
    best: async (table) => ranked(table).sort((a, b) => a.rank[2] - b.rank[2])[0],
  };

  /** As in the page, each run that is entered has a session and an autosaver of its own. */
  function openTab() {
    const saves = new Saves(archive);
    const tab = {
      saves,
      session: new Session(beginRun(worldNamed('backdrop'))),
      autosaver: undefined,
      enter,
    };
    async function enter(setup, returning = false) {
      const entered = await saves.enter(setup, returning);
      tab.autosaver?.stop();
      tab.session = new Session(entered.run, { clock: 'paused' });
      tab.autosaver = saves.track(tab.session);
      return entered;
    }
    return tab;
  }
  return browser;
}

export async function cardsIn({ saves }) {
  const cards = [];
  for await (const some of listShelf(saves)) cards.push(...some);
  return cards;
}

/** Every run that a tab would list, in progress or on the shelf. */
export const runsIn = async (tab) => (await cardsIn(tab)).flatMap(({ saved }) => saved.recording ?? []);

export const setAsideIn = async (tab) =>
  (await cardsIn(tab)).filter(({ section }) => section === 'Set aside').map(({ saved }) => saved);

export const backupIn = async ({ saves }) => (await backupOf(saves, chosenSettings())).pieces.join('');

export async function check(transcript) {
  const indexing = indexReplay(transcript);
  for (;;) {
    const { done, value } = indexing.next();
    if (done) return value;
  }
}

/** Gives a tab a file: text, bytes, or a value to write as JSON. */
export function importIn({ saves }, content) {
  const part = content.constructor === Object ? JSON.stringify(content) : content;
  const context = {
    saves,
    settings: { adopt: adoptSettings },
    check,
    world: () => worldNamed('backdrop'),
    say() {},
  };
  return openFile(new File([part], 'file'), context);
}

/** A shove and some ticks in a world, saved. */
export async function playIn(tab, seed, ticks, band = 2) {
  await tab.enter(worldNamed(seed));
  tab.session.play(['shove', band, 1]);
  tab.session.step(ticks);
  await settled();
}

export async function finishIn(tab, seed, ticks) {
  await playIn(tab, seed, ticks);
  tab.session.play(['resign']);
  await settled();
}
