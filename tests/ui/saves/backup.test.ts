import { readFileSync } from 'node:fs';
import { effect } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { isOver } from '../../../src/engine/run/run.ts';
import { changeSettings, chosenSettings, settings } from '../../../src/ui/browser/settings.ts';
import { bests, deepest, PROGRESS } from '../../../src/ui/saves/progress.ts';
import {
  backupIn,
  cardsIn,
  fakeBrowser,
  finishIn,
  importIn,
  playIn,
  runsIn,
  setAsideIn,
  settled,
  worldNamed,
} from './browser.ts';

const costs = (ticks, thread = 5) => ({ ticks, thread, shoves: 0 });
const backupWith = (parts) => ({ octaveBackup: 1, settings: {}, progress: {}, runs: {}, ...parts });
const restoreIn = async (tab, content) => (await importIn(tab, content)).message;
const contents = ({ items, entries }) => structuredClone([items, entries]);
const listed = async (tab) =>
  (await runsIn(tab)).map(({ seed, snapshot }) => `${seed} ${snapshot.tick}`).sort();

/** The backup of a new browser, after `play` in it. */
async function backupAfter(play) {
  const tab = fakeBrowser().openTab();
  await play(tab);
  return backupIn(tab);
}

test('a backup merges with what is there, takes nothing back, and a second time changes nothing', async () => {
  const home = fakeBrowser({ 'octave.refused.1': '{"format' }).openTab();
  for (const seed of ['ahead', 'behind', 'parted', 'only there', 'ended here']) await playIn(home, seed, 10);
  await finishIn(home, 'ended there', 5);
  bests.add({ first: costs(30), second: costs(50, 1) });
  changeSettings({ calm: true, volume: 0.1 });
  const file = await backupIn(home);

  const browser = fakeBrowser();
  const away = browser.openTab();
  await playIn(away, 'ahead', 4);
  await playIn(away, 'behind', 15);
  await playIn(away, 'parted', 12, 0);
  await playIn(away, 'ended there', 3);
  await finishIn(away, 'ended here', 20);
  bests.add({ second: costs(40), third: costs(9) });
  changeSettings({ volume: 0.9 });

  expect(await restoreIn(away, file)).toMatch(
    /added 4 runs. 2 runs were already here. 1 run could not be read/,
  );
  expect(await listed(away)).toEqual([
    'ahead 10',
    'behind 15',
    'ended here 20',
    'ended there 5',
    'only there 10',
    'parted 10',
    'parted 12',
  ]);
  expect(bests.value).toEqual({ first: costs(30), second: costs(40, 1), third: costs(9) });
  expect(settings.value).toMatchObject({ calm: true, volume: 0.9 });
  expect(await setAsideIn(away)).toMatchObject([{ text: '{"format' }]);

  const once = contents(browser);
  for (const again of [file, await backupIn(away)]) {
    expect(await restoreIn(away, again)).toContain('added 0 runs');
    expect(contents(browser)).toEqual(once);
  }
});

describe('with the backup’s world on screen', () => {
  test.each([
    ['not yet begun', (tab) => tab.enter(worldNamed('amber')), true, ['amber 2', 'amber 80']],
    ['further back', (tab) => playIn(tab, 'amber', 10), true, ['amber 12', 'amber 80']],
    ['gone another way', (tab) => playIn(tab, 'amber', 10, 0), false, ['amber 12', 'amber 80']],
    ['further on', (tab) => playIn(tab, 'amber', 90), false, ['amber 92']],
  ])('and %s, a move after the restore loses neither run', async (_, begin, replaced, runs) => {
    const file = await backupAfter((home) => playIn(home, 'amber', 80));
    const browser = fakeBrowser();
    const tab = browser.openTab();
    await begin(tab);
    await restoreIn(tab, file);
    expect(tab.autosaver.replaced.value).toBe(replaced);
    tab.session.play(['shove', 1, 1]);
    tab.session.step(2);
    await settled();
    expect(await listed(browser.openTab())).toEqual(runs);
  });

  test('its ending ends the run, and the screen can show that', async () => {
    const file = await backupAfter((home) => finishIn(home, 'amber', 80));
    const tab = fakeBrowser().openTab();
    await playIn(tab, 'amber', 10);
    expect(tab.saves.latest.value).toBeDefined();
    await restoreIn(tab, file);
    expect([tab.autosaver.replaced.value, tab.saves.latest.value]).toEqual([true, undefined]);
    expect(isOver((await tab.enter(worldNamed('amber'), true)).run)).toBe(true);
    expect(await listed(tab)).toEqual(['amber 80']);
  });
});

test('a new try that begins as an old one did is not taken for it', async () => {
  const home = fakeBrowser().openTab();
  await finishIn(home, 'amber', 20);
  await playIn(home, 'amber', 5);
  const file = await backupIn(home);
  await restoreIn(home, file);
  expect(await listed(home)).toEqual(['amber 20', 'amber 5']);
  const away = fakeBrowser().openTab();
  await restoreIn(away, file);
  expect(await listed(away)).toEqual(['amber 20', 'amber 5']);
});

test('two backups that give one id to different runs both arrive', async () => {
  const textOf = async (seed) =>
    Object.values(JSON.parse(await backupAfter((home) => finishIn(home, seed, 3))).runs)[0];
  const texts = [await textOf('amber'), await textOf('slate')];
  const tab = fakeBrowser().openTab();
  for (const text of texts) await restoreIn(tab, backupWith({ runs: { 1: text } }));
  expect(await listed(tab)).toEqual(['amber 3', 'slate 3']);
});

test('a run that went another way can be continued for a score once the world is free', async () => {
  const file = await backupAfter((home) => playIn(home, 'amber', 80));
  const tab = fakeBrowser().openTab();
  await playIn(tab, 'amber', 10, 0);
  await restoreIn(tab, file);
  const [playing, other] = await cardsIn(tab);
  expect((await other.resume()).to).toBe('practice');
  await playing.delete();
  expect((await other.resume()).to).toBe('world');
  expect(await cardsIn(tab)).toMatchObject([{ section: 'In progress' }]);
});

test('more runs in progress than localStorage is asked to hold all arrive, once', async () => {
  const home = fakeBrowser().openTab();
  for (let seed = 0; seed < 27; seed++) await playIn(home, `world ${seed}`, 1);
  await home.saves.tidy();
  const [file, runs] = [await backupIn(home), await listed(home)];
  const browser = fakeBrowser();
  const away = browser.openTab();
  await restoreIn(away, file);
  const once = contents(browser);
  expect(await restoreIn(away, file)).toContain('added 0 runs. 27 runs were already here');
  expect([await listed(away), contents(browser), browser.entries.size]).toEqual([runs, once, 3]);
  for (let seed = 0; seed < 27; seed++)
    expect((await away.enter(worldNamed(`world ${seed}`))).resumed).toBe(true);
});

describe('a damaged part costs only itself, and is named', () => {
  const sound = readFileSync('tests/fixtures/release-2/backup.json', 'utf8');

  async function restored(content) {
    const tab = fakeBrowser().openTab();
    const message = await restoreIn(tab, content);
    const counts = {
      runs: (await runsIn(tab)).length,
      drafts: tab.saves.drafts.list.value.length,
      lessons: PROGRESS.lessons.value.done.length,
      medals: Object.keys(bests.value).length,
      cleared: deepest.value.cleared,
      settings: Object.keys(chosenSettings()).length,
    };
    return { message, counts };
  }
  const ALL = { runs: 10, drafts: 1, lessons: 3, medals: 2, cleared: 2, settings: 14 };

  test.each([
    ['progress.etudes.eight.ticks', 'nine', 'étude "eight": "ticks" must be a number', { medals: 1 }],
    ['progress.etudes', [], 'etudes: must be an object', { medals: 0 }],
    ['progress.lessons.done.1', 7, 'lessons: done 2: must be text', { lessons: 2 }],
    ['progress.descent.ticks', -1, 'descent: ticks', {}],
    ['progress.editor.draft', 5, 'draft 1: "situation" is not a puzzle', { drafts: 0 }],
    ['progress.garden', {}, '"garden": is not a known part', {}],
    ['settings.volume', 'loud', 'setting "volume"', { settings: 13 }],
    ['settings.keys.pause', 4, 'setting "keys"', {}],
    ['settings', null, 'settings: must be an object', { settings: 0 }],
    ['runs', [], 'runs: must be an object', { runs: 0 }],
    ['runs.extra', 1, 'run "extra"', {}],
    ['setings', {}, '"setings": is not a known part', {}],
  ])('%s as %j', async (path, value, words, lost) => {
    const backup = JSON.parse(sound);
    const steps = path.split('.');
    steps.slice(0, -1).reduce((part, step) => part[step], backup)[steps.at(-1)] = value;
    expect(await restored(backup)).toEqual({
      message: expect.stringContaining(words),
      counts: { ...ALL, ...lost },
    });
  });

  const lines = sound.split('\n');
  test.each([
    [
      'cut off',
      sound.slice(0, lines.slice(0, 4).join('\n').length + 99),
      'line 5 is garbled; the end',
      { runs: 3 },
    ],
    [
      'with a garbled line',
      lines.with(2, lines[2].replace('\\"seed', '"seed')).join('\n'),
      'line 3',
      { runs: 9 },
    ],
    ['with a garbled setting', sound.replace('"hints":false', '"hints":fa1se'), 'line 1', { settings: 13 }],
    [
      'with a byte that is not UTF-8',
      Buffer.from(sound).fill(0xff, lines[0].length + 99, lines[0].length + 100),
      'run "',
      { runs: 9 },
    ],
  ])('a file %s', async (_, content, words, lost) => {
    expect(await restored(content)).toEqual({
      message: expect.stringContaining(words),
      counts: { ...ALL, ...lost },
    });
  });

  test('in storage too, where it is left as it is', () => {
    const browser = fakeBrowser({
      'octave.etudes': JSON.stringify({ first: costs('nine'), second: costs(4) }),
    });
    bests.add({ third: costs(6) });
    expect(bests.value).toEqual({ second: costs(4), third: costs(6) });
    expect(browser.items['octave.etudes']).toContain('nine');
  });
});

test('a backup from a later release is refused, and nothing changes', async () => {
  const browser = fakeBrowser();
  const file = backupWith({ octaveBackup: 2, settings: { calm: true } });
  await expect(restoreIn(browser.openTab(), file)).rejects.toThrow('is a backup from a later release');
  expect(browser.items).toEqual({});
});

test.each([
  ['are set aside in IndexedDB', false, 500, 'are set aside on the shelf'],
  ['are refused by name where there is none', true, 0, 'keep the file'],
])('500 runs from a later format %s, and never fill localStorage', async (_, forbidden, kept, words) => {
  const runs = Array.from({ length: 500 }, (_, id) => [id, JSON.stringify({ format: 99, id })]);
  const browser = fakeBrowser();
  browser.refuses = (kind) => forbidden && kind === 'archive';
  const tab = browser.openTab();
  expect(await restoreIn(tab, backupWith({ runs: Object.fromEntries(runs) }))).toContain(words);
  expect([Object.keys(browser.items), tab.saves.store.failing.value]).toEqual([['octave.settings'], false]);
  expect(await setAsideIn(tab)).toHaveLength(kept);
});

test('settings and progress made in two tabs are all kept, and hold for the visit where storage is full', () => {
  const browser = fakeBrowser();
  changeSettings({ sound: false });
  // Another tab writes, and this one has not yet heard of it.
  browser.items['octave.settings'] = JSON.stringify({ calm: true, keys: { pause: 'KeyP' } });
  changeSettings({ sound: true });
  expect(settings.value).toMatchObject({ calm: true, sound: true, keys: { pause: 'KeyP' } });

  let shown = {};
  const stop = effect(() => {
    shown = bests.value;
  });
  bests.add({ first: costs(30) });
  browser.items['octave.etudes'] = JSON.stringify({ first: costs(30), second: costs(5) });
  browser.refuses = () => true;
  bests.add({ first: costs(20) });
  changeSettings({ volume: 0 });
  expect([shown, settings.value.volume]).toEqual([{ first: costs(20), second: costs(5) }, 0]);
  stop();
  browser.refuses = () => false;
  bests.add({});
  expect(JSON.parse(browser.items['octave.etudes'])).toEqual(shown);
});
