import { expect, test } from 'vitest';
import { fakeDisplay, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();

async function onFakeDisplay(address = '#seed=timing') {
  const page = await open(address, { before: fakeDisplay, viewport: { width: 320, height: 240 } });
  const show = (count, hertz = 60) => page.evaluate((args) => window.showFrames(...args), [count, hertz]);
  await show(1);
  return { page, show };
}

const wheel = (page, times, init) =>
  page.evaluate(
    ([count, event]) => {
      for (let n = 0; n < count; n++)
        document
          .querySelector('canvas')
          .dispatchEvent(new WheelEvent('wheel', { ...event, bubbles: true, cancelable: true }));
    },
    [times, init],
  );

/** How wide a ring is, which grows as the camera dives. */
async function radiusOf(page) {
  const [[x, y], [farX, farY]] = [await pointIn(page, 0, 0), await pointIn(page, 0, 24)];
  return Math.hypot(x - farX, y - farY) / 2;
}

test('30 and 144 frames a second give the same ticks and the same zoom, at 1× and at 8×', async () => {
  const results = [];
  for (const hertz of [30, 144]) {
    const { page, show } = await onFakeDisplay();
    await wheel(page, 1, { deltaY: -200 });
    await show(hertz / 6, hertz);
    const radius = await radiusOf(page);
    await page.keyboard.press('Space');
    await show((hertz * 13) / 6, hertz);
    const slow = (await stateIn(page)).tick;
    for (let n = 0; n < 3; n++) await page.keyboard.press(']');
    await show(hertz, hertz);
    results.push({ slow, fast: (await stateIn(page)).tick, radius });
  }
  expect(results[0]).toMatchObject({ slow: 4, fast: 20 });
  expect(results[1]).toEqual({ ...results[0], radius: expect.closeTo(results[0].radius, 0) });
});

test('a trackpad, a wheel, line mode and a pinch travel alike', async () => {
  const { page, show } = await onFakeDisplay();
  const ratios = [];
  // In and out by turns, so that the cell stays on one lap.
  for (const [times, init] of [
    [1, { deltaY: -120 }],
    [60, { deltaY: 2 }],
    [1, { deltaY: -3, deltaMode: 1 }],
    [5, { deltaY: 3, ctrlKey: true }],
  ]) {
    const before = await radiusOf(page);
    await wheel(page, times, init);
    await show(12, 4);
    ratios.push(((await radiusOf(page)) / before) ** -Math.sign(init.deltaY));
  }
  expect(ratios).toEqual(Array(4).fill(expect.closeTo(1.22 ** 0.5, 2)));
});

test('a fling is no faster than a smaller one, and stops soon', async () => {
  const radii = [];
  for (const deltaY of [-5000, -20_000]) {
    const { page, show } = await onFakeDisplay();
    await wheel(page, 1, { deltaY });
    await show(6);
    const flying = await radiusOf(page);
    await show(20, 2);
    const stopped = await radiusOf(page);
    await show(2, 2);
    expect(await radiusOf(page)).toBe(stopped);
    radii.push(flying);
  }
  expect(radii[1]).toBeCloseTo(radii[0], 0);
});

const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test.each([
  [
    'ten minutes hidden',
    async (page, show) => {
      await hide(page, true);
      await show(600, 1);
      await hide(page, false);
    },
  ],
  ['eight hours asleep', (_, show) => show(1, 1 / (8 * 3600))],
])('after %s, the game is paused on the same tick', async (_, leave) => {
  const { page, show } = await onFakeDisplay();
  await page.keyboard.press('Space');
  await show(11, 10);
  await leave(page, show);
  await show(6, 2);
  expect([
    (await stateIn(page)).tick,
    await page.evaluate(() => document.querySelector('.screen')?.dataset.clock),
  ]).toEqual([2, 'paused']);
});

test('the clock stops when an eye opens, if the player has asked for that', async () => {
  const still = encodeURIComponent('{"openingSpin":0,"hazeGathers":0,"compressionGathers":0}');
  const { page, show } = await onFakeDisplay(`#seed=alarm&quirks=none&rules=${still}`);
  await page.evaluate(() => localStorage.setItem('octave.settings', '{"pauseOnEye":true}'));
  await page.reload();
  await page.keyboard.press('Space');
  await show(26, 2);
  expect(await stateIn(page)).toMatchObject({ tick: 20, watchers: [expect.anything()] });
  expect(await page.getByRole('status').first().textContent()).toContain('an eye has opened');
});

test('left alone, a bot’s run goes on to another world, and nothing is stored', async () => {
  const doomed = encodeURIComponent('{"openingArc":0,"weather":false}');
  const { page, show } = await onFakeDisplay(`#seed=doomed&rules=${doomed}&bot=idle`);
  await show(12, 2);
  expect(await stateIn(page)).toMatchObject({ seed: 'doomed', outcome: 'dissolved' });
  expect(await page.evaluate(() => window.octave.act(['shove', 1, 1]))).toBe(false);
  await show(40, 2);
  const { seed, outcome } = await stateIn(page);
  expect([seed === 'doomed', outcome]).toEqual([false, 'playing']);
  expect(page.url()).toContain(`#seed=${seed}&bot=idle`);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
