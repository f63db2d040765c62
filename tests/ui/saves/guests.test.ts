import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { pack } from '../../../src/engine/files/packed.ts';
import { recordingFrom, recordingOf } from '../../../src/engine/files/recording.ts';
import { openRunLink } from '../../../src/ui/import/open-run.ts';
import { entryOf } from '../../../src/ui/saves/entry.ts';
import { keepReplayTick } from '../../../src/ui/saves/tab.ts';
import {
  backupIn,
  cardsIn,
  check,
  fakeBrowser,
  finishIn,
  importIn,
  playIn,
  runsIn,
  worldNamed,
} from './browser.ts';

const { runs } = JSON.parse(readFileSync('tests/fixtures/release-2/backup.json', 'utf8'));
const WIN = Object.values(runs)
  .map((text) => text.includes('First light') && recordingFrom(JSON.parse(text)))
  .find(Boolean);

const exported = ({ session }) => ({ ...recordingOf(session.run), scored: true });
const summary = async (tab) =>
  (await cardsIn(tab)).map(({ section, saved: { recording } }) => [
    section,
    recording.snapshot.tick,
    !!recording.guest,
  ]);

async function friendsRun(ticks, band = 2) {
  const friend = fakeBrowser().openTab();
  await playIn(friend, 'amber', ticks, band);
  return exported(friend);
}

test('a friend’s better win takes no star until it is claimed, and stays a guest through a backup', async () => {
  const browser = fakeBrowser();
  const mine = entryOf('mine', { ...WIN, seal: '00000000' });
  browser.entries.set('mine', { ...mine, rank: mine.rank.with(2, 999) });
  const tab = browser.openTab();
  const star = async () => [...(await tab.saves.shelf.bestIn([mine.world]))];
  expect(await importIn(tab, WIN)).toMatchObject({
    to: 'replay',
    message: '“First light” is on the shelf, as a guest',
  });
  await importIn(tab, await backupIn(tab));
  expect(await star()).toEqual(['mine']);

  const guest = (await cardsIn(tab)).find(({ claim }) => claim);
  await guest.claim();
  expect(await star()).toEqual([guest.key]);
  expect((await importIn(tab, WIN)).message).toContain('already on the shelf');
  expect(await runsIn(tab)).toEqual([WIN]);
});

test('a guest becomes the player’s own when their backup has the same run', async () => {
  const tab = fakeBrowser().openTab();
  await importIn(tab, { ...WIN, savedAt: 5 });
  await importIn(tab, { octaveBackup: 1, runs: { 1: JSON.stringify(WIN) } });
  expect(await runsIn(tab)).toEqual([WIN]);
});

test('an unfinished guest opens as practice, and carries the run on only once it is claimed', async () => {
  const file = await friendsRun(30);
  const tab = fakeBrowser().openTab();
  await playIn(tab, 'amber', 10);
  expect((await importIn(tab, file)).to).toBe('practice');
  expect(await summary(tab)).toEqual([
    ['In progress', 10, false],
    ['Kept', 30, true],
  ]);
  const [, guest] = await cardsIn(tab);
  expect((await guest.resume()).to).toBe('practice');
  await guest.rename('From the laptop');
  await guest.claim();
  expect([await summary(tab), tab.autosaver.replaced.value]).toEqual([[['In progress', 30, false]], true]);
  await finishIn(tab, 'amber', 1);
  expect(await runsIn(tab)).toMatchObject([{ name: 'From the laptop', scored: true }]);
});

test('a claimed guest that went another way displaces nothing', async () => {
  const file = await friendsRun(30, 0);
  const tab = fakeBrowser().openTab();
  await importIn(tab, file);
  expect((await tab.enter(worldNamed('amber'))).resumed).toBe(false);
  await playIn(tab, 'amber', 10);
  await (await cardsIn(tab))[1].claim();
  expect(await summary(tab)).toEqual([
    ['In progress', 10, false],
    ['Kept', 30, false],
  ]);
});

test('the player’s own export is no guest, and cannot take their run back', async () => {
  const tab = fakeBrowser().openTab();
  await playIn(tab, 'amber', 10);
  const older = exported(tab);
  await playIn(tab, 'amber', 10);
  expect([(await importIn(tab, older)).to, (await importIn(tab, exported(tab))).to]).toEqual([
    'practice',
    'world',
  ]);
  expect(await summary(tab)).toEqual([['In progress', 20, false]]);
});

test('a link’s run is a guest, and a reload finds its tick without bringing it back once deleted', async () => {
  const packed = await pack(await friendsRun(30));
  const kept = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
  });
  const tab = fakeBrowser().openTab();
  const { tick, recording } = await openRunLink(tab.saves, packed, check);
  expect([tick, await summary(tab)]).toEqual([30, [['Kept', 30, true]]]);
  keepReplayTick(recording, 12);
  await (await cardsIn(tab))[0].delete();
  expect([(await openRunLink(tab.saves, packed, check)).tick, await summary(tab)]).toEqual([12, []]);
});
