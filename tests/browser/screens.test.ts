import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/bots/catalogue.ts';
import { seriousIn } from '../support/axe.ts';
import { frames, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const choose = (page, name) => page.getByRole('dialog').last().getByRole('button', { name }).click();
const known = CATALOGUE.wins.map(({ seed }) => seed);

test.each(['New world', 'Daily world', 'Short game'])(
  '%s deals a world that is known to be winnable',
  async (way) => {
    const page = await open();
    await choose(page, way);
    await expect.poll(() => page.locator('.status .world').textContent()).toMatch(/· win known$/);
    const { seed } = await stateIn(page);
    expect(known).toContain(seed);
    expect(page.url()).toContain(`#seed=${seed}${way === 'Short game' ? '&short' : ''}`);
  },
);

test('a typed seed always opens, and stays text', async () => {
  const page = await open();
  await page.getByLabel('Seed', { exact: true }).fill(' <B>a+b</B> & 100% ');
  await page.keyboard.press('Enter');
  await expect
    .poll(() => page.locator('.status .world').textContent())
    .toBe('<b>a+b</b> & 100% · no win known');
  await page.reload();
  expect((await stateIn(page)).seed).toBe('<b>a+b</b> & 100%');
});

test('giving up asks first, and the score then offers the bot’s win', async () => {
  const page = await open(`#seed=${known[0]}`);
  await page.keyboard.press('.');
  await page.keyboard.press('Escape');
  await choose(page, 'Give up');
  await choose(page, 'Keep playing');
  expect((await stateIn(page)).outcome).toBe('playing');
  await choose(page, 'Give up');
  await page.locator('dialog.question').getByRole('button', { name: 'Give up' }).click();
  expect(await page.locator('.score').innerText()).toContain(String(CATALOGUE.wins[0].score.ticks));
  await page.getByRole('button', { name: 'Watch the bot win' }).click();
  await expect.poll(() => page.locator('.status .kind').textContent()).toMatch(/^watching · \w+/);
  await page.evaluate(() => window.octave.step(7200));
  expect(await stateIn(page)).toMatchObject({ outcome: 'octave', tick: CATALOGUE.wins[0].score.ticks });
});

test('calm is on where the system asks for less motion, and its switch is in sight from the start', async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  const calm = page.getByRole('dialog').getByRole('button', { name: 'Calm' });
  expect(await calm.getAttribute('aria-pressed')).toBe('true');
  await calm.click();
  await page.reload();
  expect(await calm.getAttribute('aria-pressed')).toBe('false');
});

test('a band’s button locks the camera, so that it stands still while the others turn', async () => {
  const page = await open('#seed=lock');
  await page.getByRole('button', { name: /^Band 2/ }).click();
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
  await choose(page, 'New world');
  await page.keyboard.press('ArrowLeft');
  expect(await faults()).toEqual([]);
  await page.evaluate(() => window.octave.act(['resign']));
  await page.locator('.score').waitFor();
  expect(await faults()).toEqual([]);
  await page.evaluate(() => document.querySelector('.score').append(document.createElement('button')));
  expect(await faults()).toEqual([expect.stringContaining('button-name')]);
});
