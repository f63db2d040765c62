import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { knownWin } from '../../src/players/catalogue/catalogue.ts';
import { dailyWorldOn } from '../../src/players/catalogue/daily.ts';
import { THIRD_SEEDS } from '../../src/players/catalogue/third.ts';
import { seriousIn } from '../support/axe.ts';
import { fakeDisplay, frames, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const choose = (page, name) =>
  page
    .getByRole('dialog')
    .last()
    .getByRole('button', { name, exact: name === 'Close' })
    .click();

test('the start screen lights the first step of the path, with single worlds one press further in', async () => {
  const page = await open('', { before: fakeDisplay });
  const names = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((way) => way.querySelector('span').textContent));
  expect(await names('.ways button')).toEqual(['Lessons', 'Études', 'Descent']);
  expect(await names('.first:focus')).toEqual(['Lessons']);
  const controls = await page.locator('dialog :is(button, input, select, a):visible').count();
  expect(controls - ['Calm', 'Sound'].length).toBeLessThanOrEqual(7);
  const press = (name) => page.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
  for (const [way, shape, edition, bands] of [
    ['New world', '7 bands', 3, 7],
    ['Daily world', '7 bands', dailyWorldOn(new Date()).edition, 7],
    ['New world', '4 bands', 3, 4],
    ['New world', 'Second edition', 2, 7],
    ['Classic', '4 bands', 1, 7],
  ]) {
    await press('More');
    await page.getByLabel('Shape').selectOption(shape, { force: true });
    await press(way);
    await page.locator('dialog').waitFor({ state: 'detached' });
    expect(await stateIn(page)).toMatchObject({ edition, shape: { bands } });
    await press('Menu');
  }
});

test('a typed seed opens in the latest edition and stays text, even where forms are forbidden', async () => {
  const page = await open('', { before: fakeDisplay });
  const html = readFileSync('dist/index.html', 'utf8');
  await page.route('http://game.test/**', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: route.request().url().includes('inner')
        ? html
        : '<iframe src="inner" width="900" height="500" sandbox="allow-scripts allow-same-origin"></iframe>',
    }),
  );
  await page.goto('http://game.test/');
  const [, frame] = page.frames();
  await frame.getByRole('button', { name: 'More', exact: true }).dispatchEvent('click');
  await frame.getByLabel('Seed', { exact: true }).fill(' <B>a+b</B> & 100% ', { force: true });
  await page.keyboard.press('Enter');
  await expect.poll(() => stateIn(frame)).toMatchObject({ seed: '<b>a+b</b> & 100%', edition: 3 });
  await frame.evaluate(() => window.showFrames(1, 10));
  expect(await frame.locator('.status .world').textContent()).toBe('<b>a+b</b> & 100%');
});

test('giving up asks first, and the score then offers to play the par', async () => {
  const { seed, score } = knownWin(setupFrom({ seed: THIRD_SEEDS[1], edition: 3 }));
  const page = await open(`#seed=${seed}&edition=3`);
  await page.keyboard.press('.');
  await page.keyboard.press('Escape');
  await choose(page, 'Give up');
  await choose(page, 'Keep playing');
  expect((await stateIn(page)).outcome).toBe('playing');
  await choose(page, 'Give up');
  await page.locator('dialog.question').getByRole('button', { name: 'Give up' }).click();
  expect(await page.locator('.score').innerText()).toContain(String(score.ticks));
  await page.getByRole('button', { name: 'Watch the par' }).click();
  await expect.poll(() => page.locator('#goal').textContent()).toMatch(/^\w+ing /);
  await page.evaluate(() => window.octave.step(7200));
  expect(await stateIn(page)).toMatchObject({ outcome: 'octave', tick: score.ticks });
});

test('calm is on where the system asks for less motion, and its switch is in sight from the start', async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  const calm = page.getByRole('dialog').getByRole('button', { name: 'Calm' });
  expect(await calm.getAttribute('aria-pressed')).toBe('true');
  await calm.click();
  await page.reload();
  expect(await calm.getAttribute('aria-pressed')).toBe('false');
});

test('the tray’s lock holds the camera on the band last rested on, so that it stands still while the others turn', async () => {
  const page = await open('#seed=lock');
  await page.mouse.move(...(await pointIn(page, 2, 0)));
  await page.getByRole('button', { name: 'Shove', exact: true }).dispatchEvent('click');
  await page.getByRole('button', { name: 'Band 2' }).waitFor();
  for (const name of ['More tools', 'Lock the camera']) await page.getByRole('button', { name }).click();
  const travel = () =>
    page.evaluate(() => {
      window.octave.draw();
      const before = [2, 4].map((band) => window.octave.pointOf(band, 0));
      window.octave.act(['shove', 2, 1]);
      window.octave.step(6);
      window.octave.draw();
      return [2, 4].map((band, n) =>
        Math.hypot(...window.octave.pointOf(band, 0).map((v, axis) => v - before[n][axis])),
      );
    });
  await frames(page);
  const [locked, free] = await travel();
  expect(locked).toBeLessThan(1);
  expect(free).toBeGreaterThan(10);
});

test.each([
  ['a desktop', { width: 1280, height: 720 }],
  ['a phone', { width: 390, height: 844 }],
])('axe finds nothing serious on %s', async (_, viewport) => {
  const page = await open('', { viewport });
  async function faults() {
    await frames(page);
    return seriousIn(page);
  }
  expect(await faults()).toEqual([]);
  await choose(page, 'Settings');
  expect(await faults()).toEqual([]);
  await choose(page, 'Close');
  await choose(page, 'More');
  expect(await faults()).toEqual([]);
  await choose(page, 'New world');
  await page.keyboard.press('ArrowLeft');
  expect(await faults()).toEqual([]);
  await page.evaluate(() => window.octave.act(['resign']));
  await page.locator('.score').waitFor();
  expect(await faults()).toEqual([]);
  await page.evaluate(() => document.querySelector('.score').append(document.createElement('button')));
  expect(await faults()).toEqual([expect.stringContaining('button-name')]);
});
