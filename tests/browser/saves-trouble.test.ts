import { describe, expect, test } from 'vitest';
import { beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { beginEndless, onFile, shoveUntil } from '../engine/files/recording-runs.ts';
import { octave } from '../support/cli.ts';
import { logIn, stateIn } from '../support/page.ts';
import {
  act,
  archivedTexts,
  downloadOf,
  expectUsable,
  fillStorage,
  follow,
  fromMenu,
  keyOf,
  openShelf,
  playAndSave,
  press,
  savedTick,
  secondTab,
  step,
  storageIn,
  textOf,
  useProfiles,
  worldLink,
} from './saves-hands.ts';

const open = useProfiles();
const AMBER = worldLink('amber');
const PLAYING = keyOf('run', 'amber');

/** Makes the save grow. */
const shoveOften = (page, times) =>
  page.evaluate((count) => {
    for (let made = 0; made < count; made++) window.octave.act(['shove', 1, made % 2 ? 1 : -1]);
  }, times);

describe('storage fails', () => {
  test('full at tick 20: play goes on, the mark exports, the last save survives, and saving resumes', async () => {
    const page = await open(AMBER);
    await playAndSave(page, 'amber', 20);
    // The spare copy would make room.
    await page.evaluate((key) => localStorage.removeItem(key), keyOf('previous', 'amber'));
    await fillStorage(page);
    await shoveOften(page, 20);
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
    await page.evaluate(() => localStorage.removeItem(`filler ${1 << 22}`));
    await page.reload();
    expect(await stateIn(page)).toEqual(state);
  });
});

test('when IndexedDB closes with no event, it is opened again', async () => {
  function noteConnections() {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  }
  const page = await open(AMBER, { script: [noteConnections] });
  for (const [index, seed] of ['amber', 'slate'].entries()) {
    await follow(page, worldLink(`${seed} again`));
    await act(page, 'resign');
    await expect.poll(() => archivedTexts(page)).toHaveLength(index + 1);
    await page.evaluate(() => window.connection.close());
  }
  expect(await (await openShelf(page)).count()).toBe(2);
});

describe('two tabs', () => {
  test('a run deleted in one is called deleted in the other, and stays so', async () => {
    const playing = await open(AMBER);
    await playAndSave(playing, 'amber', 4);
    const tidying = await secondTab(playing, '#garden');
    await (await openShelf(tidying)).getByRole('button', { name: 'Delete' }).click();
    await press(tidying, 'Delete');
    await playing.getByRole('button', { name: 'not saving · deleted' }).waitFor();
    await act(playing, 'shove', 1, 1);
    await playing.reload();
    expect([await storageIn(playing), await archivedTexts(playing)]).toEqual([{}, []]);
  });

  test('the idle one says so, never writes over the other, and takes the run up where that left it', async () => {
    const idle = await open(AMBER);
    await playAndSave(idle, 'amber', 4);
    const busy = await secondTab(idle, AMBER);
    await textOf(busy, '.unsaved').toContain('not saving');
    await playAndSave(busy, 'amber', 54);
    await textOf(idle, '.unsaved').toContain('not saving');
    expect(await busy.locator('.unsaved').isVisible()).toBe(false);

    // Even with more ticks than the newer save has.
    await step(idle, 100);
    await idle.evaluate(() => dispatchEvent(new Event('pagehide')));
    expect(await savedTick(idle, 'amber')).toBe(58);

    for (const comeBack of [
      () => fromMenu(idle, 'Continue'),
      () => idle.evaluate(() => dispatchEvent(new Event('focus'))),
      () => press(idle, 'not saving').then(() => press(idle, 'Load the newest save')),
    ]) {
      await playAndSave(busy, 'amber', 1);
      const newest = await stateIn(busy);
      await expect.poll(() => savedTick(idle, 'amber')).toBe(newest.tick);
      await comeBack();
      await expect.poll(() => stateIn(idle)).toEqual(newest);
    }
    await playAndSave(idle, 'amber', 1);
    await textOf(idle, '.unsaved').toBe('');
    await textOf(busy, '.unsaved').toContain('not saving');

    await fromMenu(idle, 'Calm');
    await press(busy, 'Menu');
    await busy.locator('dialog').getByRole('button', { name: 'Calm', pressed: true }).waitFor();

    // A run that has ended in one cannot be revived from the other.
    await act(idle, 'resign');
    await expect.poll(() => savedTick(busy, 'amber')).toBeUndefined();
    await step(busy, 5);
    await busy.reload();
    expect((await stateIn(busy)).tick).toBe(0);
  });
});

describe('a damaged save', () => {
  test('is refused with its reason, can be exported word for word, and the previous one is offered', async () => {
    const [previous, latest] = [20, 30].map((tick) => onFile(shoveUntil(beginEndless('amber'), tick)));
    const damaged = JSON.stringify(latest).slice(0, 900);
    const stored = { [PLAYING]: damaged, [keyOf('previous', 'amber')]: JSON.stringify(previous) };
    const page = await open(AMBER, { stored });
    await textOf(page, 'dialog .fault').toContain('is not valid JSON');
    expect(String((await downloadOf(page, 'Export it')).bytes)).toBe(damaged);
    await press(page, 'previous save, tick 20');
    expect((await stateIn(page)).hash).toBe(previous.hash);
    await openShelf(page);
    await textOf(page, '.shelf section:first-of-type').toMatch(/^Set aside.*not valid JSON/);
  });

  test('with its spare damaged too, and no address, both are kept and the world starts afresh', async () => {
    const page = await open('', { stored: { [PLAYING]: '{"format', [keyOf('previous', 'amber')]: 'null' } });
    await expectUsable(page, 'dialog');
    await press(page, 'Start this world afresh');
    expect(await stateIn(page)).toMatchObject({ seed: 'amber', tick: 0 });
    expect(await logIn(page)).toEqual([]);
    await expect.poll(async () => (await archivedTexts(page)).sort()).toEqual(['null', '{"format']);
  });
});

test('a save that needs a missing quirk names it and stays as it is', async () => {
  const setup = setupFrom({ seed: 'amber', edition: 1 });
  const needy = { ...beginRun(setup), setup: { ...setup, quirks: { 1: 'glassy' } } };
  const storage = { 'octave.run.seed=amber&quirks=glassy@1': JSON.stringify(onFile(needy)) };
  const page = await open('', { stored: storage });
  await press(page, 'Continue');
  await textOf(page, '#messages').toContain('the quirk "glassy" is not installed');
  expect(await storageIn(page)).toEqual(storage);
});
