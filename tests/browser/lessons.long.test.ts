import { expect, it } from 'vitest';
import { seriousIn } from '../support/axe.ts';
import { frames, pressPad, stateIn, useChromium } from '../support/page.ts';
import { copy, finish, hurry, watchGhost } from './lessons-pupil.ts';

const open = useChromium();
const NAMES = ['dive', 'catch', 'arc', 'shove', 'eye', 'lens', 'storm', 'helix'];
const SMALL = { viewport: { width: 780, height: 400 }, before: hurry };
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, before: hurry };

const lessonIn = (page) => page.evaluate(() => document.querySelector('.lesson')?.dataset.lesson);
const storageIn = (page) => page.evaluate(() => ({ ...localStorage }));
const progressIn = async (page) => JSON.parse((await storageIn(page))['octave.lessons']);
const withSettings = (settings) => async (page) => {
  await hurry(page);
  await page.addInitScript((text) => localStorage.setItem('octave.settings', text), JSON.stringify(settings));
};

it.each([
  ['mouse', SMALL, 'click', ['wheel', 'left', 'right']],
  ['touch', PHONE, 'tap', ['pinch', 'finger', 'tool']],
])('a first visit goes through every lesson to a Descent, by %s', async (_, options, press, poses) => {
  const page = await open('', options);
  await page.locator('.first', { hasText: 'Lessons' })[press]();
  const shown = [];
  for (const name of NAMES) {
    await expect.poll(() => lessonIn(page)).toBe(name);
    shown.push(...(await finish(page, name)));
  }
  expect(shown).toEqual(expect.arrayContaining(poses));
  expect((await stateIn(page)).outcome).toBe('octave');
  expect((await progressIn(page)).done).toHaveLength(NAMES.length);

  await page.getByRole('button', { name: 'Descent' }).focus();
  expect(await page.locator('.score').evaluate((card) => card.scrollHeight <= card.clientHeight)).toBe(true);
  await page.keyboard.press('Enter');
  await expect
    .poll(() => page.evaluate(() => document.querySelector('.screen')?.dataset.kind))
    .toBe('scored');
  expect(await page.locator('.ghost, .lesson, [data-lesson], [data-hushed]').count()).toBe(0);
});

it.each([
  ['keyboard', (page) => page.keyboard.press('ArrowLeft'), ['key:W', 'key:F']],
  ['gamepad', (page) => pressPad(page, 14), ['pad:A', 'pad:Y']],
])('the last lesson is won by %s', async (_, pickUp, poses) => {
  const page = await open('#lesson=helix', SMALL);
  await pickUp(page);
  expect(await finish(page, 'helix')).toEqual(expect.arrayContaining(poses));
  expect((await stateIn(page)).outcome).toBe('octave');
});

it('waits for the player, and says why and starts again when the lesson is lost', async () => {
  const page = await open('#lesson=storm', SMALL);
  await frames(page, 30);
  expect((await stateIn(page)).tick).toBe(0);
  // The reason shows for only a few frames, so the page itself has to watch for it.
  await page.evaluate(() => {
    const goal = document.querySelector('#goal');
    window.said = '';
    new MutationObserver(() => (window.said += goal.textContent)).observe(goal, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await page.keyboard.press('Space');
  await page.waitForFunction(
    () => window.said.includes('The cell must stand alone') && window.octave.state().tick === 0,
  );
  expect(await lessonIn(page)).toBe('storm');
  expect(await storageIn(page)).not.toHaveProperty(['octave.lessons']);
});

it('retries and skips, and leaves the saved run as it was', async () => {
  const page = await open('#seed=kept', SMALL);
  await page.evaluate(() => window.octave.act(['shove', 1, 1]) && window.octave.step(5));
  const { hash } = await stateIn(page);
  await page.evaluate(() => (location.hash = 'lesson=arc'));
  await expect.poll(() => lessonIn(page)).toBe('arc');
  const kept = await storageIn(page);

  await copy(page, await watchGhost(page, 'arc'));
  expect((await stateIn(page)).thread).toBe(15);
  await page.getByRole('button', { name: 'Retry' }).click();
  expect((await stateIn(page)).thread).toBe(30);
  await page.getByRole('button', { name: 'Skip' }).click();
  expect(new URL(page.url()).hash).toBe('#lesson=shove');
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
  ['damaged', () => localStorage.setItem('octave.lessons', '{"done":7')],
])('keeps count when the storage is %s', async (_, spoil) => {
  const before = (page) => hurry(page).then(() => page.addInitScript(spoil));
  const page = await open('#lesson=shove', { ...SMALL, before });
  await finish(page, 'shove');
  await page.keyboard.press('Escape');
  expect(await page.getByRole('button', { name: 'Lessons' }).textContent()).toContain('1/8');
});

it('shows the key as it is now bound', async () => {
  const page = await open('#lesson=dive', { ...SMALL, before: withSettings({ keys: { dive: 'KeyU' } }) });
  await page.keyboard.press('ArrowLeft');
  expect(new Set(await finish(page, 'dive'))).toEqual(new Set(['key:U']));
});

it.each([
  [true, 1],
  [false, 4],
])('with calm %s, the ghost strikes %i attitudes in four frames', async (calm, count) => {
  const page = await open('#lesson=arc', { ...SMALL, before: withSettings({ calm }) });
  await watchGhost(page, 'arc');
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
  const page = await open('#lesson=helix');
  await watchGhost(page, 'helix');
  expect(await seriousIn(page)).toEqual([]);
  await page.evaluate(() => document.querySelector('.lesson .row').append(document.createElement('button')));
  expect((await seriousIn(page)).join()).toContain('button-name');
});
