import { describe, expect, test } from 'vitest';
import { beginRun } from '../../src/run/run.ts';
import { setupFrom } from '../../src/setup/setup.ts';
import { beginEndless, onFile, shoveUntil } from '../formats/recording-runs.ts';
import { octave } from '../support/cli.ts';
import { logIn, stateIn, useChromium } from '../support/page.ts';
import {
  act,
  archiveIn,
  downloadOf,
  expectUsable,
  fillStorage,
  follow,
  fromMenu,
  keyOf,
  openShelf,
  plant,
  playAndSave,
  press,
  SMALL,
  savedTick,
  secondTab,
  step,
  storageIn,
  textOf,
  wonRun,
  worldLink,
} from './saves-hands.ts';

const open = useChromium();
const AMBER = worldLink('amber');
const PLAYING = keyOf('run', 'amber');

/** Makes the save grow. */
const shoveOften = (page, times) =>
  page.evaluate((count) => {
    for (let made = 0; made < count; made++) window.octave.act(['shove', 1, made % 2 ? 1 : -1]);
  }, times);

describe('storage fails', () => {
  test('full at tick 20: play goes on, the mark exports, the last save survives, and saving resumes', async () => {
    const page = await open(AMBER, SMALL);
    await playAndSave(page, 'amber', 20);
    await fillStorage(page);
    await shoveOften(page, 200);
    await step(page, 10);
    await textOf(page, '.unsaved').toContain('not saved');
    expect(await savedTick(page, 'amber')).toBe(20);

    const state = await stateIn(page);
    await press(page, 'not saved');
    await expectUsable(page, 'dialog');
    const { path } = await downloadOf(page, 'Export this run');
    expect(JSON.parse(octave('replay', path, '--json').stdout)).toEqual(state);

    await follow(page, worldLink('slate'));
    await follow(page, AMBER);
    expect(await stateIn(page)).toEqual(state);
    await page.evaluate(() => localStorage.removeItem('filler'));
    await page.reload();
    expect(await stateIn(page)).toEqual(state);
  });

  test('a named win stays on the shelf, and a run left earlier makes way without being lost', async () => {
    const page = await open(worldLink('slate'), SMALL);
    await playAndSave(page, 'slate', 7);
    const slate = await stateIn(page);
    await follow(page, AMBER);
    await playAndSave(page, 'amber', 20);
    await plant(page, { 'octave.shelf.1': JSON.stringify({ ...wonRun(0), name: 'Keep me' }) });
    await fillStorage(page);
    await shoveOften(page, 2000);
    await expect
      .poll(async () => (await archiveIn(page)).map(({ name, seed }) => name ?? seed))
      .toEqual(['Keep me', 'slate']);
    await page.evaluate(() => localStorage.removeItem('filler'));
    await page.reload();
    await follow(page, worldLink('slate'));
    await expect.poll(() => stateIn(page)).toEqual(slate);
    await expect.poll(async () => (await archiveIn(page)).length).toBe(1);
  });

  test('cleared under a running game, it is written again', async () => {
    const page = await open(AMBER, SMALL);
    await playAndSave(page, 'amber', 5);
    await page.evaluate(() => localStorage.clear());
    await playAndSave(page, 'amber', 5);
  });
});

describe('two tabs', () => {
  test.each([
    ['first', 0],
    ['second', 1],
  ])('playing in the %s, the idle one says so and never writes over it', async (_, index) => {
    const first = await open(AMBER, SMALL);
    await playAndSave(first, 'amber', 10);
    const tabs = [first, await secondTab(first, AMBER)];
    await textOf(tabs[1], '.unsaved').toContain('not saving');
    const [busy, idle] = [tabs[index], tabs[1 - index]];
    await playAndSave(busy, 'amber', 30);
    await textOf(idle, '.unsaved').toContain('not saving');
    expect(await busy.locator('.unsaved').isVisible()).toBe(false);
    const newest = await stateIn(busy);

    // Even with the lock to itself, and more ticks than the newer save has.
    await busy.close();
    await expect.poll(() => savedTick(idle, 'amber')).toBe(40);
    await step(idle, 100);
    await idle.evaluate(() => dispatchEvent(new Event('pagehide')));
    expect(await savedTick(idle, 'amber')).toBe(40);
    await press(idle, 'not saving');
    await press(idle, 'Load the newest save');
    expect(await stateIn(idle)).toEqual(newest);
    await playAndSave(idle, 'amber', 1);
    expect(await idle.locator('.unsaved').isVisible()).toBe(false);
  });

  test('a run that has ended in one cannot be revived from the other', async () => {
    const first = await open(AMBER, SMALL);
    await playAndSave(first, 'amber', 10);
    const second = await secondTab(first, AMBER);
    await act(second, 'resign');
    await expect.poll(() => savedTick(first, 'amber')).toBeUndefined();
    await second.close();
    await step(first, 5);
    await textOf(first, '.unsaved').toContain('not saving');
    await first.reload();
    expect((await stateIn(first)).tick).toBe(0);
  });

  test('Continue, or coming back to the tab, takes up the run where the other tab left it', async () => {
    const first = await open(AMBER, SMALL);
    await playAndSave(first, 'amber', 4);
    for (const [ticks, comeBack] of [
      [54, () => fromMenu(first, 'Continue')],
      [10, () => first.evaluate(() => dispatchEvent(new Event('focus')))],
    ]) {
      const second = await secondTab(first, AMBER);
      await playAndSave(second, 'amber', ticks);
      const newest = await stateIn(second);
      await second.close();
      await expect.poll(() => savedTick(first, 'amber')).toBe(newest.tick);
      await comeBack();
      await expect.poll(() => stateIn(first)).toEqual(newest);
      await playAndSave(first, 'amber', 1);
    }
  });

  test('settings chosen in each are all kept', async () => {
    const first = await open('', SMALL);
    const second = await secondTab(first, '');
    await press(first, 'Calm');
    await second.locator('dialog').getByRole('button', { name: 'Calm', pressed: true }).waitFor();
    await press(second, 'Sound');
    const stored = () => first.evaluate(() => JSON.parse(localStorage['octave.settings']));
    await expect.poll(stored).toEqual({ calm: true, sound: true });
  });

  test('a run deleted in one does not come back when it is named in the other', async () => {
    const first = await open(AMBER, SMALL);
    await act(first, 'resign');
    const second = await secondTab(first, '');
    const [mine, theirs] = [await openShelf(first), await openShelf(second)];
    await mine.getByRole('button', { name: 'Delete' }).click();
    await press(first, 'Delete');
    await expect.poll(() => archiveIn(first)).toEqual([]);
    await theirs.getByRole('textbox').fill('Too late');
    await textOf(second, '#messages').toContain('deleted in another tab');
    expect([await archiveIn(first), await storageIn(first)]).toEqual([[], {}]);
  });

  test('each saves its own world', async () => {
    const first = await open(AMBER, SMALL);
    const second = await secondTab(first, worldLink('slate'));
    await playAndSave(second, 'slate', 3);
    await playAndSave(first, 'amber', 4);
    expect(await Promise.all([first, second].map((tab) => tab.locator('.unsaved').isVisible()))).toEqual([
      false,
      false,
    ]);
  });
});

describe('a damaged save', () => {
  const [previous, latest] = [20, 30].map((tick) => onFile(shoveUntil(beginEndless('amber'), tick)));
  const text = JSON.stringify(latest);
  const withSpin = (spin) => JSON.stringify({ ...latest, snapshot: { ...latest.snapshot, spin } });

  test('is refused with its reason, kept word for word, and the previous one offered', async () => {
    const page = await open(AMBER, SMALL);
    for (const [damaged, reason] of [
      [text.slice(0, text.length / 2), 'is not valid JSON'],
      [withSpin(latest.snapshot.spin.with(2, null)), '"snapshot.spin.2" must be a number'],
      [JSON.stringify({ ...latest, format: 999 }), 'format 999, from a later release'],
      [JSON.stringify({ ...latest, actions: latest.actions.slice(1) }), 'has changed since it was saved'],
      [JSON.stringify(onFile(beginEndless('slate'))), 'is of another world'],
      ['', 'is empty'],
    ]) {
      await plant(page, { [PLAYING]: damaged, [keyOf('previous', 'amber')]: JSON.stringify(previous) });
      await page.reload();
      await textOf(page, 'dialog .fault').toContain(reason);
      expect(String((await downloadOf(page, 'Export it')).bytes)).toBe(damaged);
      await press(page, 'previous save, tick 20');
      expect((await stateIn(page)).hash).toBe(previous.hash);
      await playAndSave(page, 'amber', 1);
      expect(Object.values(await storageIn(page))).toContain(damaged);
    }
    await openShelf(page);
    expect(await page.locator('.shelf section', { hasText: 'Set aside' }).locator('li').count()).toBe(6);
  });

  test('with its spare damaged too, and no address, both are kept and the world starts afresh', async () => {
    const page = await open('', SMALL);
    await plant(page, { [PLAYING]: '{"format', [keyOf('previous', 'amber')]: 'null' });
    await page.reload();
    await expectUsable(page, 'dialog');
    await press(page, 'Start this world afresh');
    expect(await stateIn(page)).toMatchObject({ seed: 'amber', tick: 0 });
    expect(await logIn(page)).toEqual([]);
    expect(Object.values(await storageIn(page)).sort()).toEqual(['null', '{"format']);
  });
});

test('a save that needs a missing quirk names it and stays as it is', async () => {
  const setup = setupFrom({ seed: 'amber' });
  const needy = { ...beginRun(setup), setup: { ...setup, quirks: { 1: 'glassy' } } };
  const storage = { 'octave.run.seed=amber&quirks=glassy@1': JSON.stringify(onFile(needy)) };
  const page = await open('', SMALL);
  await plant(page, storage);
  await page.reload();
  await press(page, 'Continue');
  await textOf(page, '#messages').toContain('the quirk "glassy" is not installed');
  expect(await storageIn(page)).toEqual(storage);
});
