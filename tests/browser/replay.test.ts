import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { pack } from '../../src/engine/files/packed.ts';
import { playBack, transcriptOf } from '../../src/engine/files/replay.ts';
import { beginRun, play } from '../../src/engine/run/run.ts';
import { hashOf } from '../../src/engine/snapshot/snapshot.ts';
import { letPlay } from '../../src/players/bots/bot.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { beginEndless, onFile, shoveUntil } from '../engine/files/recording-runs.ts';
import { stateIn } from '../support/page.ts';
import {
  act,
  expectUsable,
  follow,
  fromMenu,
  kindOf,
  openShelf,
  playAndSave,
  press,
  show,
  step,
  storageIn,
  textOf,
  useProfiles,
  wonRun,
  worldLink,
} from './saves-hands.ts';

const open = useProfiles();
const PHONE = { viewport: { width: 340, height: 640 } };

/** The hash on reaching each tick, in Node. */
function hashesOf(recording) {
  const transcript = transcriptOf(recording);
  const run = beginRun(transcript.setup);
  return Array.from(playBack(run, transcript), () => hashOf(run.world));
}

test('Node and Chromium give a run the same hash at every tick', async () => {
  const run = beginEndless('engines');
  letPlay(botNamed('farmer'), shoveUntil(run, 200), 400);
  const recording = onFile(run);
  const page = await open(worldLink('engines'));
  const hashes = await page.evaluate(({ actions, snapshot }) => {
    const seen = [window.octave.state().hash];
    for (let tick = 0; tick < snapshot.tick; tick++) {
      while (actions[0]?.[0] === tick) window.octave.act(actions.shift().slice(1));
      window.octave.step(1);
      seen.push(window.octave.state().hash);
    }
    return seen;
  }, recording);
  expect(hashes).toHaveLength(401);
  expect(hashes).toEqual(hashesOf(recording));
});

test('a replay seeks by mouse and keys, plays, steps, stops at its end and takes no moves', async () => {
  const recording = onFile(shoveUntil(beginEndless('reel'), 430));
  const hashes = hashesOf(recording);
  const page = await open(`#run=${await pack(recording)}`, PHONE);
  const slider = page.getByRole('slider', { name: 'Tick' });
  const shown = async () => {
    const { tick, hash } = await stateIn(page);
    expect(hash).toBe(hashes[tick]);
    return tick;
  };

  await slider.click();
  const middle = await shown();
  expect(Math.abs(middle - 215)).toBeLessThan(5);
  await page.keyboard.press('Period');
  expect(await shown()).toBe(middle + 1);
  await press(page, '−1 tick');
  expect(await shown()).toBe(middle);
  await page.reload();
  await slider.waitFor();
  expect(await shown()).toBe(middle);
  expect(await act(page, 'shove', 0, 1)).toBe(false);
  await expectUsable(page, '.timeline');

  await slider.focus();
  await page.keyboard.press('End');
  await press(page, '+1 tick');
  expect(await shown()).toBe(430);
  await slider.fill('412');
  for (const speed of [1, 2, 4]) {
    await textOf(page, '.timeline .row').toContain(`${speed}×`);
    await press(page, `Speed ${speed}×`);
  }
  await slider.press('Space');
  await show(page, 4);
  await textOf(page, '.timeline .pause').toBe('watch');
  expect(await shown()).toBe(430);
  await press(page, 'watch');
  expect(await shown()).toBe(0);
  await fromMenu(page, 'Play this world');
  await kindOf(page).toBe('scored');
  expect(await stateIn(page)).toMatchObject({ seed: 'reel', tick: 0 });
  expect(await storageIn(page)).toEqual({});
});

test('a branch is marked as practice, outlasts a reload, and leaves the scored run as it was', async () => {
  const page = await open(worldLink('amber'));
  await playAndSave(page, 'amber', 150);
  const [scored, storage] = [await stateIn(page), await storageIn(page)];
  await fromMenu(page, 'Replay');
  await page.getByRole('slider').fill('60');
  await press(page, 'Practise from here');
  await textOf(page, '#status').toMatch(/practice/i);
  expect(await page.locator('.timeline').count()).toBe(0);
  expect((await stateIn(page)).tick).toBe(60);
  await step(page, 200);
  const practice = await stateIn(page);
  await page.reload();
  expect(await stateIn(page)).toEqual(practice);
  await kindOf(page).toBe('practice');
  expect(await act(page, 'resign')).toBe(true);
  await fromMenu(page, 'Continue');
  expect(await stateIn(page)).toEqual(scored);
  expect(await storageIn(page)).toEqual(storage);
});

test('Back and Forward move between the menu, a lesson, an ending, its replay and practice', async () => {
  const page = await open();
  await press(page, 'Lessons');
  await kindOf(page).toBe('lesson');
  await page.goBack();
  await kindOf(page).toBe('backdrop');
  await page.locator('dialog.menu[open]').waitFor();
  await page.goForward();
  await kindOf(page).toBe('lesson');

  await follow(page, worldLink('amber'));
  await step(page, 40);
  await act(page, 'resign');
  const ending = await stateIn(page);
  await fromMenu(page, 'Replay');
  await page.getByRole('slider').fill('20');
  await press(page, 'Practise from here');
  await kindOf(page).toBe('practice');
  await page.goBack();
  await kindOf(page).toBe('watch');
  await page.goBack();
  await kindOf(page).toBe('scored');
  expect(await stateIn(page)).toEqual(ending);
  await page.goForward();
  await page.reload();
  await textOf(page, '.timeline p').toContain('Given up · tick 40');
  await page.goForward();
  await kindOf(page).toBe('practice');
  expect((await stateIn(page)).tick).toBe(20);
});

test('a very long run leaves the page alive, and can be called off', async () => {
  const recording = onFile(beginEndless('long'));
  const page = await open(worldLink('amber'));
  await follow(page, `#run=${await pack({ ...recording, snapshot: { tick: 999_999 } })}`);
  await page.getByRole('progressbar').waitFor();
  await show(page);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('dialog').count()).toBe(0);
  await kindOf(page).toBe('scored');
});

test('the shelf stars the best win in a world, keeps a name as text, replays and deletes', async () => {
  const won = (thread, savedAt) => JSON.stringify({ ...wonRun(thread), savedAt });
  const lost = beginEndless('lost');
  play(lost, ['resign']);
  const runs = [won(0, 3), won(900, 2), JSON.stringify({ ...onFile(lost), savedAt: 1 })];
  const stored = Object.fromEntries(runs.map((text, index) => [`octave.shelf.${index}`, text]));
  const page = await open('', { ...PHONE, stored });
  const cards = await openShelf(page);
  await expect.poll(() => cards.count()).toBe(3);
  expect((await cards.allTextContents()).map((text) => text.includes('best'))).toEqual([false, true, false]);
  const name = '<img src=x onerror=alert(1)> “ünï”';
  await cards.nth(1).getByRole('textbox').fill(name);
  await expectUsable(page, '.shelf');
  await cards.nth(2).getByRole('button', { name: 'Delete' }).click();
  await press(page, 'Delete');
  await expect.poll(() => cards.count()).toBe(2);

  await page.reload();
  await openShelf(page);
  expect(await cards.count()).toBe(2);
  expect(await cards.nth(1).getByRole('textbox').inputValue()).toBe(name);
  await cards.nth(1).getByRole('button', { name: 'Replay' }).click();
  await textOf(page, '.timeline p').toMatch(/^Octave · tick \d+ · 9\d\d thread/);
});

test('a long shelf comes a screenful at a time, newest first, and can be searched', async () => {
  const run = wonRun(0);
  const stored = Array.from({ length: 23 }, (_, index) => [
    `octave.shelf.${index}`,
    JSON.stringify({ ...run, savedAt: index >> 1, name: `Try ${index}.` }),
  ]);
  const page = await open('', { stored: Object.fromEntries(stored) });
  const cards = await openShelf(page);
  const names = () => page.locator('.shelf .name').evaluateAll((boxes) => boxes.map(({ value }) => value));
  expect([await cards.count(), (await names())[0]]).toEqual([5, 'Try 22.']);
  await expect
    .poll(async () => {
      await page.locator('.shelf').evaluate((shelf) => shelf.scrollTo(0, shelf.scrollHeight));
      return new Set(await names()).size;
    })
    .toBe(23);
  expect(await cards.count()).toBe(23);
  await page.getByRole('textbox', { name: 'Find a run' }).fill('OCTAVE 7.');
  await expect.poll(names).toEqual(['Try 17.', 'Try 7.']);
});
