import { expect, test } from 'vitest';
import helix from '../situations/helix.json';
import { logIn, pointIn, stateIn } from '../support/page.ts';
import {
  act,
  follow,
  fromMenu,
  kindOf,
  openShelf,
  playAndSave,
  press,
  show,
  step,
  storageIn,
  textOf,
  useProfiles,
  worldLink,
} from './saves-hands.ts';

// What the screen says is so, and what it offers is in reach.

const open = useProfiles();
const load = (page, situation) => page.evaluate((board) => window.octave.load(board), situation);

test('an étude’s help gives its own goal, and Back from the list finds the étude as it was', async () => {
  const page = await open('#etude=two-cups');
  await step(page, 3);
  await page.keyboard.press('h');
  await textOf(page, '.aim').toMatch(/You win with this by tick \d+/);
  await textOf(page, '.aim').not.toContain('one chain');
  await page.keyboard.press('Escape');
  await press(page, 'All études');
  await page.goBack();
  await expect.poll(() => page.locator('dialog').count()).toBe(0);
  expect((await stateIn(page)).tick).toBe(3);
});

test('a hold that will be won says so, and a broken one leaves Pause in reach on a phone', async () => {
  const page = await open(worldLink('amber'), { viewport: { width: 360, height: 640 } });
  await load(page, helix);
  await step(page, 2);
  await textOf(page, '.prospect').toContain('Holds');
  await textOf(page, '#goal').not.toMatch(/slip/i);
  await act(page, 'shove', 3, 1);
  await page.keyboard.press('Space');
  await textOf(page, '.broken').toContain('Play on');
  await page.getByRole('button', { name: 'Play', exact: true }).click({ trial: true });
});

test('a Descent states its win, and says why it dissolved', async () => {
  const page = await open('#descent=dusk');
  await textOf(page, '#light').toContain('To win');
  await step(page, 3000);
  await textOf(page, '.descent-result').toMatch(/Fewer than \d+ cells of weave/);
});

test('Space at the end of a replay plays it again', async () => {
  const page = await open(worldLink('amber'));
  await playAndSave(page, 'amber', 3);
  await fromMenu(page, 'Replay');
  await textOf(page, '.timeline .pause').toBe('watch');
  await page.keyboard.press('Space');
  expect((await stateIn(page)).tick).toBe(0);
  await textOf(page, '.timeline .pause').toBe('pause');
});

test('a run that is deleted while on screen says so, and stays deleted', async () => {
  const page = await open(worldLink('amber'));
  await playAndSave(page, 'amber', 3);
  await (await openShelf(page)).getByRole('button', { name: 'Delete' }).click();
  await press(page, 'Delete');
  await press(page, 'Close');
  expect(await page.getByRole('button', { name: /^(Continue|Give up)/ }).count()).toBe(0);
  await press(page, 'Close');
  await textOf(page, '.unsaved').toContain('deleted');
  await act(page, 'shove', 1, 1);
  await follow(page, '#garden');
  expect(await storageIn(page)).toEqual({});
});

test('a pen draws on while a palm touches, and a key whose release Cmd hides is let go', async () => {
  const page = await open(worldLink('amber', { openingThread: 99 }), { hasTouch: true });
  await show(page);
  const screen = await page.context().newCDPSession(page);
  const pen = async (type, column) => {
    const [x, y] = await pointIn(page, 1, column);
    await screen.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      button: 'left',
      clickCount: 1,
      pointerType: 'pen',
    });
  };
  await pen('mousePressed', 2);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 240, y: 200 }] });
  await pen('mouseMoved', 4);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await pen('mouseReleased', 4);
  expect((await logIn(page)).map(([, verb, , column]) => [verb, column])).toEqual(
    [2, 3, 4].map((column) => ['weave', column]),
  );

  await page.keyboard.down('d');
  await page.keyboard.press('Meta');
  await show(page, 5);
  expect([(await stateIn(page)).tick > 0, (await logIn(page)).length]).toEqual([true, 3]);
});

/** Runs in the page. Only a look ahead gets as far as an eye. */
function faultAhead() {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    if (items[0]?.kind === 'eye') throw new Error('a planted fault');
    return push.apply(this, items);
  };
}

/** Runs in the page. The table of numbers has to round them. */
function faultOnScreen() {
  const { toFixed } = Number.prototype;
  Number.prototype.toFixed = function (digits) {
    if (digits !== 2) return toFixed.call(this, digits);
    Number.prototype.toFixed = toFixed;
    throw new Error('a planted fault');
  };
}

test.each([
  ['in foresight', faultAhead, 'scored'],
  ['while rendering', faultOnScreen, 'backdrop'],
])('a fault %s is reported, and leaves the menu working', async (_, plant, kind) => {
  const page = await open(worldLink('amber', { stillShear: 10, blinkShear: 10, stillTicks: 15 }), {
    mayThrow: true,
  });
  await page.evaluate(plant);
  await step(page, 8);
  await textOf(page, 'dialog .fault').toBe('Error: a planted fault');
  await press(page, 'Go on');
  await kindOf(page).toBe(kind);
  await fromMenu(page, 'Lessons');
  await kindOf(page).toBe('lesson');
});
