import { expect, test } from 'vitest';
import { seriousIn } from '../support/axe.ts';
import { pointIn, stateIn } from '../support/page.ts';
import { follow, show, useProfiles } from './saves-hands.ts';

const open = useProfiles();
const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const field = (page, label) => page.getByLabel(label, { exact: true });
const faults = async (page) => (await page.locator('.editor .fault').allTextContents()).filter(Boolean);
const rowIn = async (page, band) => (await stateIn(page)).cells[band].replace(/\.+$/, '');

async function editor(options = {}) {
  const page = await open('#editor', { viewport: { width: 1024, height: 768 }, ...options });
  await show(page, 3);
  return page;
}

test('what is typed stays, and what is wrong is said by its field', async () => {
  const page = await editor();
  await press(page, 'World');
  await field(page, 'Thread').selectText();
  await page.keyboard.type('40');
  for (const _ of ['thread', 'weather']) await page.keyboard.press('Tab');
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  expect(await stateIn(page)).toMatchObject({ thread: 40, spin: [2, 0, 0, 0, 0] });

  await field(page, 'Thread').fill('');
  await field(page, 'Columns').fill('25');
  await press(page, 'Blank board');
  expect(await faults(page)).toEqual([
    'It needs a whole number from 0 to 9999',
    expect.stringContaining('even'),
  ]);
  expect((await stateIn(page)).thread).toBe(40);

  const spilling = (all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent);
  for (const tab of ['World', 'Goal', 'Source', 'Drafts', 'Paint']) {
    await press(page, tab);
    expect(await page.locator('.editor :is(label, button, .body)').evaluateAll(spilling), tab).toEqual([]);
    expect(await seriousIn(page, '.editor'), tab).toEqual([]);
  }
});

test('a fast drag leaves no gaps, a pinch and Ctrl lay no weave, Space runs nothing, and Mark is called off', async () => {
  const page = await editor({ hasTouch: true });
  await page.mouse.move(...(await pointIn(page, 2, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(page, 2, 6)));
  await page.mouse.up();
  expect(await rowIn(page, 2)).toMatch(/^\d{7}$/);
  const { cells } = await stateIn(page);

  await page.keyboard.down('Control');
  await page.mouse.click(...(await pointIn(page, 3, 3)));
  await page.keyboard.up('Control');
  const screen = await page.context().newCDPSession(page);
  const fingers = [await pointIn(page, 1, 3), await pointIn(page, 1, 15)].map(([x, y], id) => ({ x, y, id }));
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.keyboard.press('Space');
  await show(page, 3);
  expect(await stateIn(page)).toMatchObject({ cells, tick: 0 });

  await press(page, 'Goal');
  await field(page, 'Measure').selectOption('fed');
  await field(page, 'Where').selectOption('marked');
  await press(page, 'Mark');
  const armed = page.getByRole('button', { name: 'Mark', pressed: true });
  expect(await armed.count()).toBe(1);
  await field(page, 'Amount').click();
  expect(await armed.count()).toBe(0);

  await press(page, 'Drafts');
  await press(page, 'New draft');
  expect(await rowIn(page, 2)).toBe('');
  await press(page, 'Drafts');
  await page.locator('.editor .card').click();
  expect((await stateIn(page)).cells).toEqual(cells);
});

test('a tool, a brush and a speed stay behind with their game', async () => {
  const page = await open('#seed=first');
  for (const name of ['Comb', 'More tools', 'Brush 3', '4×']) await press(page, name);
  await follow(page, '#seed=second');
  await press(page, 'More tools');
  const chosen = await page
    .locator('.toolbar [aria-pressed="true"]')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  expect(chosen).toEqual(['Auto', '1×', 'Hints', 'Weave']);
});
