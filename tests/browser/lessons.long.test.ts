import { expect, it } from 'vitest';
import { seriousIn } from '../support/axe.ts';
import { LIT_BY_TICK, OCTAVE_LINE } from '../support/moves.ts';
import { frames, pointIn, pressPad, stateIn, useChromium } from '../support/page.ts';
import { copy, finish, hurry, readAll, secondsFor, watchGhost } from './lessons-pupil.ts';

const open = useChromium();
const NAMES = ['turn', 'voice', 'link', 'comb', 'eye', 'torrent', 'twist', 'storm', 'lens', 'octave'];
const SMALL = { viewport: { width: 780, height: 400 }, before: hurry };
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, before: hurry };

const lessonIn = (page) => page.evaluate(() => document.querySelector('.lesson')?.dataset.lesson);
const storageIn = (page) => page.evaluate(() => ({ ...localStorage }));
const progressIn = async (page) => JSON.parse((await storageIn(page))['octave.lessons3']);
const withSettings = (settings) => async (page) => {
  await hurry(page);
  await page.addInitScript((text) => localStorage.setItem('octave.settings', text), JSON.stringify(settings));
};

it.each([
  ['mouse', SMALL, 'click'],
  ['touch', PHONE, 'tap'],
])(
  'a first visit goes through every lesson to a Descent in ten minutes, by %s',
  async (pose, options, press) => {
    const page = await open('', options);
    await readAll(page);
    await page.locator('.first', { hasText: 'Lessons' })[press]();
    await watchGhost(page);
    expect(await secondsFor(page, 1, LIT_BY_TICK)).toBeLessThan(10);
    // Each move of the last lesson may need a change of tool.
    let [gestures, ticks] = [2 * OCTAVE_LINE.length, 0];
    for (const name of NAMES.slice(0, -1)) {
      await expect.poll(() => lessonIn(page)).toBe(name);
      const poses = await finish(page);
      expect(poses).toContain(pose);
      // With "Show me" and "Next lesson".
      gestures += poses.length + 2;
      ticks += (await stateIn(page)).tick;
      // Chromium swallows a tap that comes straight after a flick.
      await page.getByRole('button', { name: 'Next lesson' }).click();
    }
    // The last lesson has no ghost.
    await expect.poll(() => lessonIn(page)).toBe('octave');
    await page.evaluate((line) => {
      for (const step of line) window.octave[typeof step === 'number' ? 'step' : 'act'](step);
    }, OCTAVE_LINE);
    await page.locator('.score').waitFor();
    expect((await progressIn(page)).done).toHaveLength(NAMES.length);
    expect(await secondsFor(page, gestures, ticks + (await stateIn(page)).tick)).toBeLessThan(600);

    await page.getByRole('button', { name: 'Descent' }).focus();
    expect(await page.locator('.score').evaluate((card) => card.scrollHeight <= card.clientHeight)).toBe(
      true,
    );
    await page.keyboard.press('Enter');
    await expect
      .poll(() => page.evaluate(() => document.querySelector('.screen')?.dataset.kind))
      .toBe('scored');
    expect(await page.locator('.ghost, .lesson, [data-lesson]').count()).toBe(0);
  },
);

it.each([
  ['keyboard', 'voice', (page) => page.keyboard.press('ArrowLeft'), ['key:T', 'key:Enter', 'key:/']],
  ['gamepad', 'lens', (page) => pressPad(page, 14), ['pad:Y', 'pad:LB']],
])('by %s, the lesson %s is won', async (_, name, pickUp, poses) => {
  const page = await open(`#lesson=${name}`, SMALL);
  await pickUp(page);
  expect(await finish(page)).toEqual(expect.arrayContaining(poses));
  expect((await progressIn(page)).done).toHaveLength(1);
});

it('waits for the player, and when the lesson is lost says why and offers another try', async () => {
  const page = await open('#lesson=lens', SMALL);
  await frames(page, 30);
  expect((await stateIn(page)).tick).toBe(0);
  await page.keyboard.press('Space');
  await page.getByText('The storm blew out').waitFor();
  await page.getByRole('button', { name: 'Try again' }).click();
  expect([await lessonIn(page), (await stateIn(page)).tick]).toEqual(['lens', 0]);
  expect(await storageIn(page)).not.toHaveProperty(['octave.lessons3']);
});

it('retries and skips, and leaves the saved run as it was', async () => {
  const page = await open('#seed=kept', SMALL);
  await page.evaluate(() => window.octave.act(['shove', 1, 1]) && window.octave.step(5));
  const { hash } = await stateIn(page);
  await page.evaluate(() => (location.hash = 'lesson=voice'));
  await expect.poll(() => lessonIn(page)).toBe('voice');
  const kept = await storageIn(page);

  for (const _ of ['tool', 'cell']) await copy(page, await watchGhost(page));
  expect((await stateIn(page)).thread).toBe(0);
  await page.getByRole('button', { name: 'Retry' }).click();
  expect((await stateIn(page)).thread).toBe(70);
  await page.getByRole('button', { name: 'Skip' }).click();
  expect(new URL(page.url()).hash).toBe('#lesson=link');
  expect(await storageIn(page)).toEqual(kept);

  await page.evaluate(() => (location.hash = 'seed=kept'));
  await expect.poll(async () => (await stateIn(page)).hash).toBe(hash);
  // Having played, the player is no longer sent to the lessons first, though they are not done.
  await page.keyboard.press('Escape');
  expect(await page.getByRole('button', { name: 'Lessons' }).getAttribute('data-done')).toBeNull();
  expect(await progressIn(page)).toMatchObject({ done: [], over: true });
});

it.each([
  ['forbidden', () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('forbidden') })],
  ['damaged', () => localStorage.setItem('octave.lessons3', '{"done":7')],
])('keeps count when the storage is %s', async (_, spoil) => {
  const before = (page) => hurry(page).then(() => page.addInitScript(spoil));
  const page = await open('#lesson=link', { ...SMALL, before });
  await finish(page);
  await page.keyboard.press('Escape');
  expect(await page.getByRole('button', { name: 'Lessons' }).textContent()).toContain('1/10');
});

it.each([
  ['lens', 27, 14, /Plant the Lens/],
  ['turn', 12, 19, /^There. Let go$/],
])('in the lesson %s, a drag is praised only if a turn was asked for', async (lesson, from, to, words) => {
  const page = await open(`#lesson=${lesson}`);
  await frames(page, 5);
  await page.mouse.move(...(await pointIn(page, 1, from)));
  const path = [];
  for (let step = 1; step <= Math.abs(to - from); step++)
    path.push(await pointIn(page, 1, from + step * Math.sign(to - from)));
  await page.mouse.down();
  for (const point of path) await page.mouse.move(...point);
  await expect.poll(() => page.locator('#goal').textContent()).toMatch(words);
});

it('leaves a task to the player, until they ask to be shown', async () => {
  const page = await open('#lesson=link', SMALL);
  await frames(page, 5);
  expect([await page.locator('#goal').textContent(), await page.locator('.ghost').count()]).toEqual([
    'Link all three voices',
    0,
  ]);
  await page.getByRole('button', { name: 'Show me' }).click();
  await page.locator('.ghost .route').waitFor();
});

it('shows the key as it is now bound', async () => {
  const page = await open('#lesson=turn', { ...SMALL, before: withSettings({ keys: { shoveOn: 'KeyU' } }) });
  await page.keyboard.press('ArrowLeft');
  expect(await finish(page)).toContain('key:U');
});

it.each([
  [true, 1],
  [false, 4],
])('with calm %s, the ghost strikes %i attitudes in four frames', async (calm, count) => {
  const page = await open('#lesson=voice', { ...SMALL, before: withSettings({ calm }) });
  await watchGhost(page);
  const attitudes = await page.evaluate(async () => {
    const seen = [];
    while (seen.length < 4) {
      await new Promise(requestAnimationFrame);
      seen.push(document.querySelector('.ghost').getAttribute('style'));
    }
    return seen;
  });
  expect(new Set(attitudes).size).toBe(count);
});

it('names the lessons when a link asks for another', async () => {
  const page = await open('#lesson=juggling', SMALL);
  expect(await page.locator('#messages').textContent()).toContain(NAMES.join(', '));
});

it('has nothing that axe-core finds serious', async () => {
  const page = await open('#lesson=storm');
  await watchGhost(page);
  expect(await seriousIn(page)).toEqual([]);
  await page.evaluate(() => document.querySelector('.lesson .row').append(document.createElement('button')));
  expect((await seriousIn(page)).join()).toContain('button-name');
});
