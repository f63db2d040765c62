import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { ETUDES } from '../../src/modes/etudes/etudes.ts';
import { COURSE, slugOf } from '../../src/ui/lessons/course.ts';
import { fakeDisplay, useChromium } from '../support/page.ts';
import { measureLayout } from './layout-measure.ts';
import { follow } from './saves-hands.ts';

const open = useChromium();
const TOUCH = { before: fakeDisplay, hasTouch: true, isMobile: true };
const PHONES = [
  [320, 568],
  [360, 640],
  [390, 844],
].flatMap(([short, long]) => [
  [short, long],
  [long, short],
]);
const DESKS = [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
  [960, 1040],
];

async function measured(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => {
    dispatchEvent(new Event('resize'));
    window.showFrames(2, 2);
  });
  return { size: `${width}×${height}`, ...(await page.evaluate(measureLayout)) };
}

test.each(['edition=3', 'edition=2&shape=11x48'])(
  '%s on a phone, either way up, has seven tenths of the screen',
  async (world) => {
    const page = await open(`#seed=layout&${world}`, TOUCH);
    for (const size of PHONES) {
      const found = await measured(page, size);
      expect(found).toMatchObject({ covered: [], smallText: [], smallButtons: [], outside: [] });
      expect(found.share, found.size).toBeGreaterThanOrEqual(0.7);
    }
  },
);

test('a desk leaves 90% to the board, and the table would not', async () => {
  const page = await open('#seed=layout&edition=2', { before: fakeDisplay });
  await page.keyboard.press('ArrowLeft');
  for (const size of DESKS) {
    const found = await measured(page, size);
    expect(found).toMatchObject({ covered: [], smallText: [], outside: [] });
    expect(found.share, found.size).toBeGreaterThanOrEqual(0.9);
  }
  await page.keyboard.press('n');
  const { share, smallButtons } = await measured(page, DESKS[0]);
  expect(share).toBeLessThan(0.9);
  expect(smallButtons).toContain('Menu');
});

test('the trays, the menu and the help page fit the smallest phone', async () => {
  const page = await open('#seed=wwwwwwwwwwwwwwwwwwwwwwww&edition=2', TOUCH);
  await measured(page, PHONES[0]);
  for (const name of ['Shove', 'More tools', 'Menu', 'Help']) {
    await page.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
    for (const size of PHONES.slice(0, 2)) {
      expect({ name, ...(await measured(page, size)) }).toMatchObject({
        smallText: [],
        smallButtons: [],
        outside: [],
      });
    }
  }
});

test('controls keep out of a notch and a home bar', async () => {
  const page = await open('#seed=layout&edition=2', TOUCH);
  const device = await page.context().newCDPSession(page);
  for (const [size, insets] of [
    [[390, 844], { top: 47, right: 0, bottom: 34, left: 0 }],
    [[844, 390], { top: 0, right: 47, bottom: 21, left: 47 }],
  ]) {
    await device.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await measured(page, size);
    const boxes = await page
      .locator('#game :is(button, .status, .ruler):visible')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const inside = ({ top, right, bottom, left }) =>
      top >= insets.top &&
      left >= insets.left &&
      right <= size[0] - insets.right &&
      bottom <= size[1] - insets.bottom;
    expect(boxes.length).toBeGreaterThan(10);
    expect(boxes.filter((box) => !inside(box))).toEqual([]);
  }
});

test('a browser’s font size of 24 px is followed, and the controls stay on the screen', async () => {
  const page = await open('#seed=layout&edition=2', TOUCH);
  const sizeOf = () =>
    page.locator('.caption').evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const usual = await sizeOf();
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.reload();
  expect(await sizeOf()).toBe(1.5 * usual);
  for (const size of [...PHONES, ...DESKS]) {
    const found = await measured(page, size);
    expect(found).toMatchObject({ covered: [], smallText: [], smallButtons: [], outside: [] });
    expect(found.share, found.size).toBeGreaterThanOrEqual(PHONES.includes(size) ? 0.7 : 0.9);
  }
});

/** Runs in the page. The corners of every mark that a lesson or an étude points with, where something hides them. */
function hiddenTargets() {
  const paths = [...document.querySelectorAll('.ghost .route, #marks :is(.marked, .hinted)')];
  const corners = paths
    .flatMap((path) => path.getAttribute('d').match(/-?[\d.]+ -?[\d.]+/g) ?? [])
    .map((pair) => pair.split(' ').map(Number));
  const holds = ({ left, right, top, bottom }, [x, y], slack) =>
    x > left + slack && x < right - slack && y > top + slack && y < bottom - slack;
  const cards = [...document.querySelectorAll('.lesson, .puzzle, #goal')].map((card) =>
    card.getBoundingClientRect(),
  );
  const tunnel = document.querySelector('#tunnel').getBoundingClientRect();
  const cells = [];
  for (let at = 0; at + 1 < corners.length; at += 2)
    cells.push([0, 1].map((axis) => (corners[at][axis] + corners[at + 1][axis]) / 2));
  return {
    seen: cells.length,
    hidden: cells.filter((at) => !holds(tunnel, at, -4) || cards.some((card) => holds(card, at, 4))).length,
  };
}

test('no lesson and no étude points under its card, or off the screen', async () => {
  const page = await open('', { before: fakeDisplay });
  const places = [
    ...COURSE.map((lesson) => `lesson=${slugOf(lesson)}`),
    ...ETUDES.map(({ id }) => `etude=${id}`),
  ];
  const faults = [];
  let targets = 0;
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    for (const place of places) {
      await follow(page, place);
      await page.evaluate(async () => {
        for (const _ of ['thought', 'pointed']) await document.querySelector('.to-hint')?.click();
        for (let frame = 0; frame < 5; frame++) await window.showFrames(1, 2);
      });
      const { seen, hidden } = await page.evaluate(hiddenTargets);
      targets += seen;
      if (hidden > 0) faults.push(`${place} at ${width}×${height}: ${hidden}/${seen}`);
    }
  }
  expect([faults, targets > places.length]).toEqual([[], true]);
});
