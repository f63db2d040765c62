import '../../src/modes/modes.ts';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordingFrom } from '../../src/engine/files/recording.ts';
import { replay } from '../../src/engine/files/replay.ts';
import { advance } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { dailyWorldOn } from '../../src/players/catalogue/daily.ts';
import { octave, scratchFile } from '../support/cli.ts';
import { logIn, pointIn, stateIn } from '../support/page.ts';
import {
  act,
  archiveIn,
  downloadOf,
  follow,
  fromMenu,
  fromMore,
  keyOf,
  kindOf,
  onScreen,
  openShelf,
  playAndSave,
  press,
  savedTick,
  show,
  step,
  storageIn,
  textOf,
  useProfiles,
  worldLink,
} from './saves-hands.ts';

const open = useProfiles();

const clockOf = (page) => onScreen(page, 'clock');
const unbroken = async (page) => replay(recordingFrom(await page.evaluate(() => window.octave.recording())));

test('a reload in the same breath as a move resumes that tick, paused, with or without the address', async () => {
  const page = await open(worldLink('amber'));
  await show(page);
  expect(await storageIn(page)).toEqual({});
  const reloaded = page.waitForEvent('load');
  const before = await page.evaluate(() => {
    window.octave.step(37);
    window.octave.act(['shove', 3, -1]);
    location.reload();
    return window.octave.state();
  });
  await reloaded;
  expect(await stateIn(page)).toEqual(before);
  await clockOf(page).toBe('paused');
  expect(await page.locator('dialog').count()).toBe(0);

  await page.goto(page.url().split('#')[0]);
  expect(await stateIn(page)).toEqual(before);
  await textOf(page, '.menu .first').toBe('Continue amber · tick 37');
  await page.keyboard.press('Enter');
  expect(page.url()).toContain('#seed=amber');
});

test('with only the clock moving, it saves on a timer and as the page goes', async () => {
  const page = await open(worldLink('amber'));
  await page.keyboard.press('Space');
  await show(page, 3);
  await expect.poll(() => savedTick(page, 'amber')).toBe(2);
  await page.evaluate(() => {
    window.showFrames(1, 2);
    location.href = '../package.json';
  });
  await page.waitForURL(/package/);
  expect(await savedTick(page, 'amber')).toBe(3);
});

test('storage left by the first release gives back its run, its shelf and its settings', async () => {
  const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
  const page = await open('', { stored: fixture('format-1-storage.json') });
  expect((await stateIn(page)).hash).toBe(fixture('format-1.json').hash);
  expect(await page.locator('dialog').getByRole('button', { name: 'Calm', pressed: true }).count()).toBe(1);
  const ended = (await openShelf(page)).filter({ hasText: 'given up' });
  expect(await ended.getByRole('textbox').inputValue()).toBe('An early try');
  await ended.getByRole('button', { name: 'Replay' }).click();
  await textOf(page, '.timeline p').toContain('Given up · tick 25');
});

test('no link, lesson, garden or lab replaces a run, and every spelling of its seed leads back to it', async () => {
  const page = await open(worldLink('amber'));
  await playAndSave(page, 'amber', 12);
  const [before, saved] = [await stateIn(page), (await storageIn(page))[keyOf('run', 'amber')]];
  await follow(page, worldLink('slate'));
  await playAndSave(page, 'slate', 5);
  for (const elsewhere of ['#garden', '#seed=amber&bot=idle', '#lesson=1']) await follow(page, elsewhere);
  await page.goto(`${page.url().split('#')[0]}?lab=1`);
  await step(page, 3);
  await page.goto(page.url().split('?')[0] + worldLink('amber').replace('amber', '%20AmBer%C2%A0'));
  expect(await stateIn(page)).toEqual(before);

  for (const [link, complaint] of [
    ['#seed=%E2%8', 'cut off or garbled'],
    ['#sead=amber', '"sead" is not a known part'],
    ['#run=eJyrVkrLL8pN', 'cut off or garbled'],
    ['#seed=amber&quirks=glassy@1', '"glassy" is not installed'],
  ]) {
    await follow(page, link);
    await textOf(page, '#messages').toContain(complaint);
    expect(await stateIn(page)).toEqual(before);
  }
  expect((await storageIn(page))[keyOf('run', 'amber')]).toBe(saved);
});

test('moves that were called off or refused leave no trace after a reload', async () => {
  const prices = { openingThread: 2, lensCost: 1, combCost: 1, weaveCost: 2, openingArc: 12, quirkCount: 0 };
  const page = await open(worldLink('amber', prices), { viewport: { width: 1000, height: 600 } });
  await step(page, 0);
  const row = (await stateIn(page)).cells[6];
  const first = `${row}${row}`.search(/\.\d/) + 1;
  const [frozen, free, haze] = [1, 8, 20].map((along) => (first + along) % 48);
  await act(page, 'lens', 6, frozen);
  const reach = async (column) => {
    await page.evaluate(() => window.octave.draw());
    await page.mouse.move(...(await pointIn(page, 6, column % 48)));
  };

  await press(page, 'comb');
  await reach(free);
  await page.mouse.down();
  await reach(free + 2);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  for (const [tool, column] of [
    ['comb', frozen],
    ['weave', haze],
    ['comb', free],
  ]) {
    await press(page, tool);
    await reach(column);
    await page.mouse.down();
    await page.mouse.up();
  }
  await page.reload();
  expect(await logIn(page)).toEqual([
    [0, 'lens', 6, frozen],
    [0, 'comb', 6, free, expect.any(Number)],
  ]);
  expect(await stateIn(page)).toMatchObject({ tick: 0, thread: 0 });
});

test('after eyes have opened and closed, a used page and a fresh one both go on as the unbroken run', async () => {
  const link = worldLink('eyes', { stillShear: 0.3, blinkShear: 0.6, stillTicks: 5, shoveSpin: 1 });
  const page = await open(link);
  const counts = await page.evaluate(() => {
    const eyes = () => window.octave.state().watchers.length;
    const growEye = () => {
      const had = eyes();
      for (let waited = 0; eyes() <= had && waited < 500; waited++) window.octave.step(1);
      return eyes();
    };
    const grown = growEye();
    for (const [band] of window.octave.state().watchers) window.octave.act(['shove', band, 1]);
    window.octave.step(1);
    return [grown, eyes(), growEye()];
  });
  expect(counts.map(Boolean)).toEqual([true, false, true]);
  const run = await unbroken(page);
  advance(run, 200);

  await follow(page, worldLink('other'));
  await step(page, 150);
  const fresh = await open(link, { stored: await storageIn(page) });
  await follow(page, link);
  for (const tab of [page, fresh]) {
    await step(tab, 200);
    expect(await stateIn(tab)).toEqual(stateOf(run));
  }
});

test('the daily world is the same in every time zone, and its link carries it to another day', async () => {
  // The day is 5 March on Kiritimati, and 3 March in Pago Pago.
  const moment = new Date('2031-03-04T10:30:00Z');
  const page = await open('', { locale: 'en' });
  const devtools = await page.context().newCDPSession(page);
  await page.clock.setFixedTime(moment);
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    await devtools.send('Emulation.setTimezoneOverride', { timezoneId });
    await fromMore(page, 'Daily world');
    expect((await stateIn(page)).seed).toBe(dailyWorldOn(moment).seed);
  }
  expect(page.url()).toContain(`#seed=${dailyWorldOn(moment).seed}`);
});

/** Makes the rules throw, halfway through a tick, when an eye next opens. */
function plantFault() {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    if (items[0]?.kind === 'eye') throw new Error('a planted fault');
    return push.apply(this, items);
  };
}

test('a fault in the rules pauses, keeps the last save, and recurs when the report is replayed', async () => {
  const link = worldLink('amber', { stillShear: 10, blinkShear: 10, stillTicks: 15 });
  const page = await open(link, { mayThrow: true });
  await step(page, 10);
  await expect.poll(async () => Object.keys(await storageIn(page)).length).toBe(2);
  const [good, storage] = [await stateIn(page), await storageIn(page)];
  await page.evaluate(plantFault);
  await page.evaluate(() => void setTimeout(() => window.octave.step(500)));
  await textOf(page, 'dialog .fault').toBe('Error: a planted fault');
  const { tick } = await stateIn(page);
  const { path } = await downloadOf(page, 'Export a report');
  await press(page, 'Back to the last save');
  await expect.poll(() => stateIn(page)).toEqual(good);
  expect(await storageIn(page)).toEqual(storage);

  const quirk = "{ name: 'plant', law: 'None.', glyph: 'x', bends: { weight: 7 } }";
  const mod = scratchFile('plant.mjs', `(${plantFault})(); export default ${quirk};`);
  expect(octave('replay', path, '--mod', mod)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`recurs at tick ${tick}: Error: a planted fault`),
  });
});

test('a fault outside the rules pauses, loses nothing, and its report replays to the same state', async () => {
  const page = await open(worldLink('amber'), { mayThrow: true });
  await playAndSave(page, 'amber', 120);
  await page.keyboard.press('Space');
  await page.evaluate(() => void Promise.reject(new Error('out of ink')));
  const { path } = await downloadOf(page, 'Export a report');
  await press(page, 'Go on');
  await clockOf(page).toBe('paused');
  const state = await stateIn(page);
  expect(JSON.parse(octave('replay', path, '--json').stdout)).toEqual(state);
  expect(await savedTick(page, 'amber')).toBe(state.tick);
});

test('the first save asks the browser to keep storage, and an ending moves a run to the shelf for good', async () => {
  const page = await open(worldLink('amber'));
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await playAndSave(page, 'amber', 9);
  await fromMenu(page, 'Give up');
  await press(page, 'Give up');
  await expect.poll(() => storageIn(page)).toEqual({});
  expect(await archiveIn(page)).toMatchObject([{ seed: 'amber', scored: true, snapshot: { tick: 9 } }]);
  expect([await page.locator('.unsaved').isVisible(), await page.evaluate(() => window.asked)]).toEqual([
    false,
    1,
  ]);
  await page.reload();
  expect(await stateIn(page)).toMatchObject({ tick: 0, outcome: 'playing' });
  await kindOf(page).toBe('scored');
});

test('Continue leads to the run just left, and is gone once no run is', async () => {
  const page = await open(worldLink('amber'));
  await playAndSave(page, 'amber', 3);
  await follow(page, worldLink('slate'));
  await playAndSave(page, 'slate', 5);
  for (const hash of [worldLink('amber'), '#seed=x&bot=idle']) await follow(page, hash);
  await press(page, 'Menu');
  await textOf(page, '.menu .first').toContain('amber');

  const cards = await openShelf(page);
  for (const left of [1, 0]) {
    await cards.first().getByRole('button', { name: 'Delete' }).click();
    await press(page, 'Delete');
    await expect.poll(() => cards.count()).toBe(left);
  }
  await press(page, 'Close');
  await expect.poll(() => page.getByRole('button', { name: 'Continue' }).count()).toBe(0);
});
