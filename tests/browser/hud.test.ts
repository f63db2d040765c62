import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fakeDisplay, logIn, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const show = (page) => page.evaluate(() => window.showFrames(2, 10));
const EMPTY = '.'.repeat(48);

async function game(address = '#seed=hud&edition=2', options = {}) {
  const page = await open(address, {
    before: fakeDisplay,
    viewport: { width: 900, height: 540 },
    ...options,
  });
  await show(page);
  return page;
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('the typeface is inside the page, with its licence', async () => {
  expect(readFileSync('dist/index.html', 'utf8')).toMatch(
    /@fontsource-variable\/outfit[\s\S]*SIL OPEN FONT LICENSE/,
  );
  const page = await game();
  const faces = await page.evaluate(async () =>
    (await document.fonts.load('15px Outfit')).map(({ status }) => status),
  );
  expect(faces).toEqual(['loaded']);
});

test('the table is off, there for screen readers, one key away, and tells the truth', async () => {
  const page = await game('#seed=hud&short');
  const table = page.getByRole('region', { name: 'The bands in numbers' });
  expect((await table.boundingBox()).width).toBe(1);
  expect(await table.getByRole('row').count()).toBe(8);
  await page.keyboard.press('n');
  expect((await table.boundingBox()).width).toBeGreaterThan(200);
  // The short game has no voices.
  expect(await table.getByRole('columnheader').allTextContents()).toEqual([
    'Band',
    'Spin',
    'Shear',
    'Thread',
  ]);

  const ticks = await page.evaluate((empty) => {
    window.octave.load({
      cells: [...Array(6).fill(empty), '0'.repeat(48)],
      charge: 0.65,
      rules: { weather: false },
    });
    return Array.from({ length: 5 }, () => {
      const before = window.octave.state().thread;
      window.octave.step();
      return [
        window.octave.state().thread - before,
        document.querySelector('tr:last-child .note').textContent,
      ];
    });
  }, EMPTY);
  expect(ticks.map(([paid]) => paid > 0)).toEqual([true, true, false, false, false]);
  for (const [paid, note] of ticks) expect(note).toBe(paid > 0 ? `pays +${paid}` : 'needs rain');
});

test('a click on the readout, and the second half of a double click on the menu, never reach the board', async () => {
  const page = await game('');
  await page.getByRole('button', { name: 'More', exact: true }).press('Enter');
  await page.mouse.dblclick(...(await middleOf(page.getByRole('button', { name: 'New world' }))), {
    delay: 60,
  });
  await show(page);
  expect(await stateIn(page)).toMatchObject({ edition: 3 });
  await page.getByRole('button', { name: 'Weave', exact: true }).press('Enter');
  await page.mouse.move(...(await pointIn(page, 5, 0)));
  await show(page);
  await page.mouse.move(...(await middleOf(page.locator('#lens'))));
  await show(page);
  await page.mouse.down();
  await page.mouse.up();
  expect(await logIn(page)).toEqual([]);
  // The world is dealt by chance, so any cell may be woven or frozen.
  for (let column = 0; column < 48 && (await logIn(page)).length === 0; column += 5)
    await page.mouse.click(...(await pointIn(page, 5, column)));
  expect(await logIn(page)).not.toEqual([]);
});

test('a dialog that is asked for twice opens once', async () => {
  const page = await game();
  await page.getByRole('button', { name: 'Help' }).evaluate((help) => [help.click(), help.click()]);
  expect(await page.locator('dialog').count()).toBe(1);
});

test('what was said to a screen reader does not outlast its game', async () => {
  const page = await game();
  await page.keyboard.press('ArrowLeft');
  await show(page);
  expect(await page.locator('#speech').textContent()).toMatch(/^Band \d/);
  await page.evaluate(() => (location.hash = '#seed=other'));
  await expect.poll(async () => (await stateIn(page)).seed).toBe('other');
  await show(page);
  expect(await page.locator('#speech').textContent()).toBe('');
});

test('in forced colours the chosen tool stands out', async () => {
  const page = await game(undefined, { forcedColors: 'active' });
  const fills = await page
    .locator('.tool button')
    .evaluateAll((tools) => tools.map((tool) => getComputedStyle(tool).backgroundColor));
  expect(fills.map((fill) => fill === fills[0])).toEqual([true, false, false, false]);
});
