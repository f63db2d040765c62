import '../../../src/modes/modes.ts';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { recordingFrom, recordingOf } from '../../../src/engine/files/recording.ts';
import { beginRun, isBetweenWorlds } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { botNamed } from '../../../src/players/bots/bots.ts';
import { worldOf } from '../../../src/ui/browser/link.ts';
import { entryOf } from '../../../src/ui/saves/entry.ts';
import { titleOf } from '../../../src/ui/saves/verdict.ts';
import {
  cardsIn,
  fakeBrowser,
  finishIn,
  playIn,
  runsIn,
  setAsideIn,
  settled,
  worldNamed,
} from './browser.ts';

const keyOf = (slot, seed) => `octave.${slot}.${worldOf(worldNamed(seed))}`;

/** The state that a new tab finds in a world. */
async function reopened(browser, setup) {
  return stateOf((await browser.openTab().saves.enter(setup)).run);
}

describe('the first release’s shelf', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/format-1-storage.json', 'utf8'));
  const [key, text] = Object.entries(stored).find(([name]) => name.startsWith('octave.shelf.'));
  const shelf = Object.fromEntries(Array.from({ length: 18 }, (_, copy) => [`${key}-${copy}`, text]));

  test('moves word for word, and cut off at any write it loses nothing and doubles nothing', async () => {
    for (const cut of [0, 1, 2, 16, 17, 18, 19, 20]) {
      const browser = fakeBrowser(shelf);
      let writes = cut;
      browser.refuses = () => writes-- <= 0;
      await browser.openTab().saves.tidy();
      browser.refuses = () => false;
      await browser.openTab().saves.tidy();
      expect([...browser.entries.values()].map((entry) => entry.text)).toEqual(Object.values(shelf));
      expect(browser.items).toEqual({});
    }
  });

  test('keeps a name given between a move that was cut off and the next', async () => {
    const unnamed = JSON.stringify({ ...JSON.parse(text), name: undefined });
    const browser = fakeBrowser({ 'octave.shelf.1': unnamed });
    browser.entries.set('1', entryOf('1', { ...recordingFrom(JSON.parse(text)), name: 'Since' }));
    expect(await runsIn(browser.openTab())).toMatchObject([{ name: 'Since' }]);
  });

  test('sets a damaged run aside, word for word', async () => {
    const browser = fakeBrowser({ [key]: text.slice(0, 500) });
    expect(await setAsideIn(browser.openTab())).toEqual([
      { text: text.slice(0, 500), fault: expect.stringContaining('not valid JSON') },
    ]);
    expect(browser.items).toEqual({});
  });

  test('with no IndexedDB it stays, and can still be named and deleted', async () => {
    const browser = fakeBrowser({ 'octave.shelf.1': text, 'octave.shelf.2': text });
    browser.refuses = (kind) => kind === 'archive';
    const tab = browser.openTab();
    await tab.saves.shelf.rename('1', 'Still here');
    await tab.saves.deleteShelved('2');
    expect(await runsIn(browser.openTab())).toMatchObject([{ name: 'Still here' }]);
  });
});

describe('storage runs short', () => {
  test('a run that ends while localStorage is full goes straight to the archive', async () => {
    const browser = fakeBrowser();
    const tab = browser.openTab();
    await playIn(tab, 'amber', 5);
    delete browser.items[keyOf('previous', 'amber')];
    browser.room = 0;
    tab.session.play(['resign']);
    await settled();
    expect([browser.items, browser.entries.size, tab.autosaver.trouble.value]).toEqual([
      { 'octave.latest': tab.autosaver.world },
      1,
      null,
    ]);
  });

  test('cleared under a running game, the save is written again', async () => {
    const browser = fakeBrowser();
    const tab = browser.openTab();
    await playIn(tab, 'amber', 5);
    for (const key of Object.keys(browser.items)) delete browser.items[key];
    tab.session.step(5);
    await settled();
    expect((await reopened(browser, worldNamed('amber'))).tick).toBe(10);
  });

  test('runs left long ago wait on the shelf, and each comes back when its world is opened', async () => {
    const browser = fakeBrowser();
    const tab = browser.openTab();
    for (let seed = 1; seed <= 27; seed++) await playIn(tab, `world ${seed}`, seed);
    await tab.saves.tidy();
    expect([browser.entries.size, (await runsIn(tab)).length]).toEqual([3, 27]);
    for (const { text } of [...browser.entries.values()]) {
      const { seed, hash } = JSON.parse(text);
      expect((await reopened(browser, worldNamed(seed))).hash).toBe(hash);
    }
    expect(browser.entries.size).toBe(0);
  });
});

describe('a long run', async () => {
  const browser = fakeBrowser();
  const tab = browser.openTab();
  await playIn(tab, 'long', 4100);
  const stored = { ...browser.items };
  const [whole, tail] = [keyOf('run', 'long'), keyOf('tail', 'long')];

  async function playOn() {
    const browser = fakeBrowser(stored);
    const tab = browser.openTab();
    await playIn(tab, 'long', 1);
    return { browser, ...tab, saved: browser.items[whole] };
  }

  test('writes only its tail at each move, resumes from it exactly, and is written whole on leaving', async () => {
    const { browser, session, saves, saved } = await playOn();
    session.step(150);
    session.play(['shove', 1, -1]);
    await settled();
    expect([browser.items[whole], browser.items[tail].length < 200]).toEqual([saved, true]);
    expect(await runsIn(browser.openTab())).toMatchObject([recordingOf(session.run)]);
    saves.save('leaving');
    expect([JSON.parse(browser.items[whole]).hash, browser.items[tail]]).toEqual([
      stateOf(session.run).hash,
      undefined,
    ]);
  });

  test('a move that is undone is not in the save, even if it was written whole', async () => {
    const { browser, session, saves } = await playOn();
    for (const settle of [settled, async () => saves.save('leaving')]) {
      session.play(['shove', 1, -1]);
      await settle();
      session.undo();
      session.play(['shove', 3, 1]);
      await settled();
      expect(await reopened(browser, worldNamed('long'))).toEqual(stateOf(session.run));
    }
  });

  test('set aside by a release that cannot read it, it returns with its tail in one that can', async () => {
    const { browser, session, saved } = await playOn();
    session.play(['shove', 1, -1]);
    await settled();
    const later = fakeBrowser({
      'octave.refused.1': saved,
      'octave.refused.2': browser.items[tail],
      [whole]: stored[whole],
    });
    await later.openTab().saves.recover();
    expect(await reopened(later, worldNamed('long'))).toEqual(stateOf(session.run));
    expect(later.entries.size).toBe(0);
  });

  test('a damaged tail costs only the tail', async () => {
    const { browser, session, saved } = await playOn();
    session.play(['shove', 1, -1]);
    await settled();
    browser.items[tail] = browser.items[tail].replace('"shove",1', '"shove",2');
    expect((await reopened(browser, worldNamed('long'))).hash).toBe(JSON.parse(saved).hash);
  });
});

describe('two tabs', () => {
  test('moves made in the one that is behind are kept beside the run, unscored', async () => {
    const browser = fakeBrowser();
    const [first, second] = [browser.openTab(), browser.openTab()];
    await playIn(first, 'amber', 4);
    await playIn(second, 'amber', 54);
    first.saves.store.refresh();
    expect(first.autosaver.behind).toBe(true);
    first.session.play(['shove', 0, 1]);
    first.session.step(3);
    first.session.play(['resign']);
    await settled();
    expect(first.autosaver.trouble.value).toBe('overtaken');
    expect((await runsIn(second)).map(({ scored, snapshot }) => [scored, snapshot.tick])).toEqual([
      [true, 58],
      [false, 7],
    ]);
  });

  test('Continue opens the run that was played last, though its tab never closed', async () => {
    const browser = fakeBrowser();
    const [first, second] = [browser.openTab(), browser.openTab()];
    expect(second.saves.latest.value).toBeUndefined();
    for (const seed of ['amber', 'slate', 'amber', 'moss']) {
      await playIn(first, seed, 4);
      second.saves.store.refresh();
      for (const { saves } of [first, second, browser.openTab()])
        expect(saves.latest.value.recording.seed).toBe(seed);
    }
  });

  test.each([
    ['in progress', 0],
    ['that parted from it', 1],
  ])('a run %s, deleted in one, stays deleted though the other plays on', async (_, forks) => {
    const browser = fakeBrowser();
    const [first, second] = [browser.openTab(), browser.openTab()];
    await playIn(first, 'amber', 4);
    if (forks) {
      await playIn(second, 'amber', 4);
      first.session.play(['shove', 0, 1]);
      await settled();
    }
    const cards = await cardsIn(second);
    await cards[forks].delete();
    for (const move of [['shove', 1, 1], ['resign']]) {
      first.session.play(move);
      await settled();
    }
    expect(first.autosaver.trouble.value).toBe('deleted');
    first.autosaver.stop();
    expect(await runsIn(browser.openTab())).toHaveLength(forks);
    await playIn(first, 'amber', 1);
    expect(first.autosaver.trouble.value).toBeNull();
  });

  test('moves made after the run has ended in the other are kept beside it', async () => {
    const browser = fakeBrowser();
    const [first, second] = [browser.openTab(), browser.openTab()];
    await playIn(first, 'amber', 4);
    await finishIn(second, 'amber', 4);
    first.session.play(['shove', 0, 1]);
    await settled();
    expect((await runsIn(second)).map(({ scored }) => scored).sort()).toEqual([false, true]);
    expect(second.saves.latest.value).toBeUndefined();
  });

  test('each saves its own world', async () => {
    const browser = fakeBrowser();
    const tabs = [browser.openTab(), browser.openTab()];
    await playIn(tabs[0], 'amber', 4);
    await playIn(tabs[1], 'slate', 3);
    expect(tabs.map(({ autosaver }) => autosaver.trouble.value)).toEqual([null, null]);
    expect((await runsIn(tabs[0])).map(({ seed }) => seed).sort()).toEqual(['amber', 'slate']);
  });

  test('a run deleted in one does not come back when it is named in the other', async () => {
    const browser = fakeBrowser();
    const [first, second] = [browser.openTab(), browser.openTab()];
    await finishIn(first, 'amber', 1);
    const [id] = browser.entries.keys();
    await first.saves.deleteShelved(id);
    await expect(second.saves.shelf.rename(id, 'Too late')).rejects.toThrow('deleted in another tab');
    expect(await runsIn(second)).toEqual([]);
  });
});

test('a damaged save is refused with its reason and kept word for word, and the previous one takes its place', async () => {
  const browser = fakeBrowser();
  const tab = browser.openTab();
  await playIn(tab, 'amber', 20);
  await playIn(tab, 'amber', 10);
  const stored = { ...browser.items };
  const text = stored[keyOf('run', 'amber')];
  const latest = JSON.parse(text);
  const { spin } = latest.snapshot;
  for (const [damaged, reason] of [
    [text.slice(0, text.length / 2), 'is not valid JSON'],
    [
      { ...latest, snapshot: { ...latest.snapshot, spin: spin.with(2, null) } },
      '"snapshot.spin.2" must be a number',
    ],
    [{ ...latest, format: 999 }, 'format 999, from a later release'],
    [{ ...latest, actions: latest.actions.slice(1) }, 'has changed since it was saved'],
    [recordingOf(beginRun(worldNamed('slate'))), 'is of another world'],
    ['', 'is empty'],
  ].map(([save, why]) => [typeof save === 'string' ? save : JSON.stringify(save), why])) {
    const other = fakeBrowser({ ...stored, [keyOf('run', 'amber')]: damaged }).openTab();
    const { run, rescue } = await other.enter(worldNamed('amber'));
    expect(rescue.refused.fault).toContain(reason);
    expect(run.world.Tunnel.tick).toBe(20);
    expect(await setAsideIn(other)).toMatchObject([{ text: damaged }]);
  }
});

test.each([
  ['is missing', { quirks: { 1: 'glassy' } }, {}, 'the quirk "glassy" is not installed'],
  [
    'has changed',
    { quirks: { 1: 'heavy' } },
    { bends: { heavy: { weight: 2 } } },
    'the quirk "heavy" has changed',
  ],
])('a save whose quirk %s names it, and stays as it is', async (_, options, edits, complaint) => {
  const setup = setupFrom({ seed: 'amber', edition: 1, ...options });
  const recording = recordingOf(beginRun(setupFrom({ seed: 'amber', edition: 1, quirks: { 1: 'heavy' } })));
  const stored = { [`octave.run.${worldOf(setup)}`]: JSON.stringify({ ...recording, ...edits }) };
  const browser = fakeBrowser(stored);
  await expect(reopened(browser, setup)).rejects.toThrow(complaint);
  expect(browser.items).toEqual(stored);
});

test('a Descent is saved between its tunnels and after a fall, and ranks by depth before ticks', async () => {
  const setup = setupFrom({ seed: 'deep', edition: 2, descent: true });
  const browser = fakeBrowser();
  const tab = browser.openTab();
  await tab.enter(setup);
  const { session } = tab;
  const weaver = botNamed('weaver');
  while (!isBetweenWorlds(session.run) && session.live) {
    weaver.move(session.world, (action) => session.play(action) === null);
    session.step(1);
  }
  for (const move of [null, ['pick', 1, 0]]) {
    if (move) expect(session.play(move)).toBeNull();
    await settled();
    expect(await reopened(browser, setup)).toEqual(stateOf(session.run));
  }
  session.play(['resign']);
  await settled();
  const [{ rank, text }] = browser.entries.values();
  expect(rank.slice(0, 3)).toEqual(['descent=deep', -1, session.world.Tunnel.tick]);
  expect(titleOf(JSON.parse(text))).toMatch(/^Given up in tunnel 2 of \d$/);
});
