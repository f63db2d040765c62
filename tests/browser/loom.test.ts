import { expect, test } from 'vitest';
import { fakeDisplay, logIn, useChromium } from '../support/page.ts';

const open = useChromium();
const show = (page) => page.evaluate(() => window.showFrames(2, 10));
const placeUnder = async (page, x, y) => {
  await page.mouse.move(x, y);
  await show(page);
  return (await page.locator('#lens .place').textContent()).match(/\d+/g).map(Number);
};

/** A 5×32 world with the loom open, and the middle of a cell by its row and how far along it is. */
async function loom(viewport) {
  const rules = encodeURIComponent('{"openingThread":99,"openingSpin":0}');
  const page = await open(`#seed=loom&edition=2&shape=5x32&quirks=none&rules=${rules}`, {
    before: fakeDisplay,
    viewport,
  });
  await show(page);
  if (!(await page.locator('#loom').isVisible())) await page.keyboard.press('l');
  await show(page);
  const { x, y, width, height } = await page.locator('#board #loom .sheet').boundingBox();
  return [page, (row, share) => [x + share * width, y + ((row + 0.5) * height) / 6]];
}

test('its rows are the bands, and its first and last are the seam’s, a twist apart', async () => {
  const [page, at] = await loom({ width: 900, height: 560 });
  const places = [];
  for (let row = 0; row < 6; row++) places.push(await placeUnder(page, ...at(row, 0.51)));
  expect(places.map(([band]) => band)).toEqual([4, 0, 1, 2, 3, 4]);
  expect((places[5][1] - places[0][1] + 32) % 32).toBe(3);
});

test('every kind of move can be made on it', async () => {
  const [page, at] = await loom({ width: 900, height: 560 });
  const [band, column] = await placeUnder(page, ...at(2, 0.51));
  async function gesture(tool, from, to = from) {
    await page.getByRole('button', { name: tool, exact: true }).dispatchEvent('click');
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  }
  await gesture('Weave', at(2, 0.51), at(2, 0.51 + 2 / 32));
  await page.keyboard.press('e');
  await gesture('Lens', at(2, 0.51 + 8 / 32));
  await gesture('Shove', at(2, 0.51), at(2, 0.2));
  const along = (steps) => [band, (column + steps) % 32];
  expect(
    (await logIn(page)).map(([, kind, ...rest]) => [
      kind,
      rest[0],
      kind === 'shove' ? Math.sign(rest[1]) : rest[1],
    ]),
  ).toEqual([
    ...[0, 1, 2].map((steps) => ['weave', ...along(steps)]),
    ['comb', ...along(2)],
    ['lens', ...along(8)],
    ['shove', band, -1],
  ]);
});

test('on a phone it is open from the start, and pans by its ruler, the wheel and the cursor without making a move', async () => {
  const [page, at] = await loom({ width: 360, height: 640 });
  const middle = async () => (await placeUnder(page, ...at(2, 0.5)))[1];
  const ruler = await page.locator('#loom .ruler').boundingBox();
  const columnAt = async (share) => {
    await page.mouse.click(ruler.x + share * ruler.width, ruler.y + ruler.height / 2);
    return middle();
  };
  const [left, right] = [await columnAt(0.26), await columnAt(0.76)];
  expect((right - left + 32) % 32).toBe(16);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => ((await middle()) - right + 32) % 32).toBe(5);
  const before = await middle();
  for (let press = 0; press < 12; press++) await page.keyboard.press('ArrowRight');
  await page.mouse.move(0, 0);
  expect(await middle()).not.toBe(before);
  expect(await logIn(page)).toEqual([]);
});
