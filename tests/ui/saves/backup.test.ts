import * as v from 'valibot';
import { expect, test } from 'vitest';
import { parseJson } from '../../../src/engine/input/json.ts';
import { backupOf, restore } from '../../../src/ui/saves/backup.ts';
import { keepProgress, mergeRecords } from '../../../src/ui/saves/progress.ts';
import { Settings } from '../../../src/ui/settings.ts';
import { fakeBrowser, finishIn, playIn, runsIn } from './browser.ts';

const times = keepProgress('times', v.record(v.string(), v.number()), (kept, added) =>
  mergeRecords(kept, added, Math.min),
);

const fileOf = async (tab) => (await backupOf(tab.saves, new Settings())).pieces.join('');
const restoreIn = (tab, text) => restore(tab.saves, new Settings(), parseJson(text, 'file'), 'file');
const contents = ({ items, entries }) => structuredClone([items, entries]);
const listed = async (tab) =>
  (await runsIn(tab)).map(({ seed, snapshot }) => `${seed} ${snapshot.tick}`).sort();

test('a backup merges with what is there, takes nothing back, and a second time changes nothing', async () => {
  const home = fakeBrowser({ 'octave.refused.1': '{"format' }).openTab();
  for (const seed of ['ahead', 'behind', 'parted', 'only there', 'ended here']) await playIn(home, seed, 10);
  await finishIn(home, 'ended there', 5);
  times.add({ first: 30, second: 50 });
  new Settings().set({ calm: true, volume: 0.1 });
  const file = await fileOf(home);

  const browser = fakeBrowser();
  const away = browser.openTab();
  await playIn(away, 'ahead', 4);
  await playIn(away, 'behind', 15);
  await playIn(away, 'parted', 12, 0);
  await finishIn(away, 'ended here', 20);
  times.add({ second: 40, third: 9 });
  new Settings().set({ volume: 0.9 });

  expect(await restoreIn(away, file)).toEqual({ added: 4, known: 2, damaged: 1 });
  expect(await listed(away)).toEqual([
    'ahead 10',
    'behind 15',
    'ended here 20',
    'ended there 5',
    'only there 10',
    'parted 10',
    'parted 12',
  ]);
  expect(times.value).toEqual({ first: 30, second: 40, third: 9 });
  expect(new Settings().values).toMatchObject({ calm: true, volume: 0.9 });
  expect([...away.saves.shelf.refused().values()]).toMatchObject([{ text: '{"format' }]);

  const once = contents(browser);
  for (const again of [file, await fileOf(away)]) {
    expect(await restoreIn(away, again)).toMatchObject({ added: 0 });
    expect(contents(browser)).toEqual(once);
  }
});

test('more runs in progress than localStorage is asked to hold all arrive, once', async () => {
  const home = fakeBrowser().openTab();
  for (let seed = 0; seed < 27; seed++) await playIn(home, `world ${seed}`, 1);
  await home.saves.tidy();
  const [file, runs] = [await fileOf(home), await listed(home)];
  const browser = fakeBrowser();
  const away = browser.openTab();
  await restoreIn(away, file);
  const once = contents(browser);
  expect(await restoreIn(away, file)).toEqual({ added: 0, known: 27, damaged: 0 });
  expect([await listed(away), contents(browser)]).toEqual([runs, once]);
});

test.each([
  [{ octaveBackup: 2 }, 'is a backup from a later release'],
  [{ runs: [] }, '"runs" must be an object'],
  [{ runs: { a: 1 } }, '"runs.a" must be text'],
  [{ progress: { times: { first: 'soon' } } }, 'times: "first" must be a number'],
  [{ setings: {} }, '"setings" is not a known field'],
])('a backup with %j is refused, and nothing changes', async (edits, complaint) => {
  const browser = fakeBrowser();
  const file = { octaveBackup: 1, settings: { calm: true }, progress: {}, runs: {}, ...edits };
  await expect(restoreIn(browser.openTab(), JSON.stringify(file))).rejects.toThrow(complaint);
  expect(browser.items).toEqual({});
});

test('settings and progress made in two tabs are all kept, and hold for the visit where storage is full', () => {
  const browser = fakeBrowser();
  const [first, second] = [new Settings(), new Settings()];
  first.set({ calm: true, keys: { pause: 'KeyP' } });
  second.set({ sound: true });
  expect(new Settings().values).toMatchObject({ calm: true, sound: true, keys: { pause: 'KeyP' } });

  times.add({ first: 30 });
  browser.items['octave.times'] = JSON.stringify({ first: 30, second: 5 });
  browser.refuses = () => true;
  times.add({ first: 20 });
  first.set({ volume: 0 });
  expect([times.value, first.values.volume]).toEqual([{ first: 20, second: 5 }, 0]);
  browser.refuses = () => false;
  times.add({});
  expect(JSON.parse(browser.items['octave.times'])).toEqual({ first: 20, second: 5 });
});
