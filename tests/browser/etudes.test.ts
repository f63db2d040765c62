import { expect, test } from 'vitest';
import { fakeDisplay, GAME, logIn, pointIn, stateIn, useChromium } from '../support/page.ts';

const openGame = useChromium();
const show = (page, count = 2) => page.evaluate((frames) => window.showFrames(frames, 2), count);

async function open(address) {
  const page = await openGame(address, { before: fakeDisplay, viewport: { width: 900, height: 620 } });
  await page.locator('.puzzle, .editor').waitFor();
  await show(page, 4);
  return page;
}

/** By the mouse alone, since Playwright's own click waits for display frames. */
async function press(page, name) {
  const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).first().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await show(page, 1);
}

async function click(page, band, column) {
  await page.mouse.click(...(await pointIn(page, band, column)));
  await show(page, 1);
}

test('an étude is lost, rewound and won, and its medals are kept', async () => {
  const page = await open('#etude=two-cups');
  await click(page, 2, 5);
  await press(page, 'Play');
  await show(page, 14);
  expect(await page.textContent('.puzzle .result')).toContain('Time ran out');

  await page.getByRole('slider', { name: 'Tick' }).fill('1');
  await click(page, 3, 9);
  expect((await logIn(page)).map(([tick]) => tick)).toEqual([0, 1]);
  await press(page, 'Play');
  await show(page, 14);
  expect((await stateIn(page)).standing).toMatchObject({ verdict: 'won', ticks: 10 });
  await press(page, 'Next: Eight');
  expect([page.url(), await page.textContent('.puzzle h2')]).toEqual([`${GAME}#etude=eight`, 'Eight']);

  await press(page, 'All études');
  await page.reload();
  const medals = page.getByRole('button', { name: /Two cups/ }).getByRole('img');
  expect(await medals.getAttribute('aria-label')).toBe('solved, with medals for thread, shoves');
});

test('a puzzle is painted, solved and sent as a link, and its words stay text', async () => {
  const title = '<img src=x onerror=alert(1)>';
  const page = await open('#editor');
  await press(page, 'Cloud');
  await click(page, 1, 6);
  await press(page, 'Goal');
  await page.getByLabel('Measure').selectOption('fed', { force: true });
  await show(page, 1);
  await page.getByLabel('Title').fill(title);
  await press(page, 'Solve it');
  await click(page, 2, 6);
  await press(page, 'Play');
  await show(page, 8);
  await press(page, 'Get a link');
  const link = await page.getByLabel('Link to this puzzle', { exact: true }).inputValue();

  const friend = await open(new URL(link).hash);
  expect([await friend.textContent('.puzzle h2'), await friend.locator('.puzzle img').count()]).toEqual([
    title,
    0,
  ]);
  await click(friend, 3, 6);
  await press(friend, 'Play');
  await show(friend, 9);
  expect(await friend.textContent('.medal-table li')).toBe('7 tickspar 6');

  await page.reload();
  await page.locator('.editor').waitFor();
  await press(page, 'Source');
  expect(await page.getByLabel('Source').inputValue()).toContain(title);
});
