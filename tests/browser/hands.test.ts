import { describe, expect, test } from 'vitest';
import helix from '../situations/helix.json';
import { rows } from '../support/board.ts';
import { fakeDisplay, logIn, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();

const show = (page, count = 1, hertz = 60) =>
  page.evaluate((args) => window.showFrames(...args), [count, hertz]);

async function load(page, situation) {
  await page.evaluate((board) => {
    window.octave.load(board);
    window.octave.step(0);
  }, situation);
  await show(page, 6, 2);
}

/** A paused practice board, on a display that draws only when told to. */
async function onBoard(byBand, more = {}, { before = async (_page) => {}, ...options } = {}) {
  const both = (page) => Promise.all([fakeDisplay(page), before(page)]);
  const page = await open('#seed=hands', { viewport: { width: 900, height: 540 }, ...options, before: both });
  await load(page, {
    cells: rows(byBand),
    thread: 50,
    weather: false,
    rules: { dissolutionWeave: 0 },
    ...more,
  });
  return page;
}

const rowIn = async (page, band) => (await stateIn(page)).cells[band].replace(/\.+$/, '');
const moves = async (page) => (await logIn(page)).map(([, ...action]) => action);
const textOf = (page, selector) => show(page).then(() => page.locator(selector).textContent());
const placeRead = async (page) => (await textOf(page, '#lens .place')).match(/\d+/g).map(Number);
const press = async (page, keys) => {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
};

/** The middle of each cell that a mark on the tunnel outlines. */
const marked = (page, name) =>
  page.evaluate((selector) => {
    const outlines = document.querySelector(selector).getAttribute('d').split('Z').slice(0, -1);
    return outlines.map((outline) => {
      const numbers = outline.match(/-?[\d.]+/g).map(Number);
      return [0, 1].map(
        (axis) => numbers.reduce((sum, each, index) => sum + (index % 2 === axis ? each : 0), 0) / 4,
      );
    });
  }, `#marks .intent .${name}`);

async function dragOver(page, band, columns, button = 'left') {
  for (const [index, column] of columns.entries()) {
    await page.mouse.move(...(await pointIn(page, band, column)));
    if (index === 0) await page.mouse.down({ button });
  }
  return () => page.mouse.up({ button });
}

describe('mouse', () => {
  test('a drag shows, on the pointer’s ring, just the cells that it then buys; and undo gives them back', async () => {
    const page = await onBoard({ 3: '55....|' }, { thread: 25 });
    const before = await stateIn(page);
    const release = await dragOver(page, 3, [2, 9, 16]);
    expect(await textOf(page, '.tag')).toBe('weave ×12 · costs 25 · no thread for 3 more');
    const bought = await Promise.all(Array.from({ length: 12 }, (_, step) => pointIn(page, 3, 2 + step)));
    expect(await marked(page, 'stroke')).toEqual(
      bought.map((point) => point.map((at) => expect.closeTo(at, -1))),
    );
    expect(await moves(page)).toEqual([]);
    await release();
    expect([await rowIn(page, 3), (await stateIn(page)).thread]).toEqual(['5'.repeat(14), 0]);
    expect([await page.evaluate(() => window.octave.undo()), await rowIn(page, 3)]).toEqual([
      true,
      '5'.repeat(13),
    ]);
    await press(page, 'Control+z');
    expect([await stateIn(page), await page.evaluate(() => window.octave.undo())]).toEqual([before, false]);
  });

  test('a click combs a stray true and no further, and one that is refused says why', async () => {
    const page = await onBoard({ 3: '.545' }, { watchers: [[1, 24]], thread: 2 });
    await page.mouse.move(...(await pointIn(page, 3, 2)));
    expect(await textOf(page, '.tag')).toBe('comb +1 · costs 1');
    await page.mouse.dblclick(...(await pointIn(page, 3, 2)));
    await page.mouse.click(...(await pointIn(page, 1, 25)));
    expect(await textOf(page, '.tag')).toContain('frozen');
    await page.mouse.click(...(await pointIn(page, 3, 20)));
    expect(await textOf(page, '.tag')).toContain('not enough thread');
    expect(await moves(page)).toEqual([['comb', 3, 2, 1]]);
  });

  test('the right button shows the nine cells of the Lens, plants and lifts it, and its drag shoves the way dragged', async () => {
    const page = await onBoard({}, { edition: 2 });
    const plant = await dragOver(page, 2, [9], 'right');
    await show(page);
    const [gaze, [[x, y]]] = [await marked(page, 'gaze'), await marked(page, 'cursor')];
    expect(gaze.filter(([farX, farY]) => Math.hypot(farX - x, farY - y) < 50)).toHaveLength(9);
    await plant();
    await page.mouse.click(...(await pointIn(page, 2, 9)), { button: 'right' });
    const release = await dragOver(page, 0, [20, 24], 'right');
    expect(await textOf(page, '.tag')).toBe('shove 3/5 clockwise · free');
    await release();
    await (await dragOver(page, 1, [40, 30, 20, 10], 'right'))();
    await (await dragOver(page, 1, [20, 25, 20], 'right'))();
    expect(await moves(page)).toEqual([['lens', 2, 9], ['lens'], ['shove', 0, 0.6], ['shove', 1, -1]]);
  });

  test('Escape, a blur and the other button each call a drag off', async () => {
    const page = await onBoard({});
    for (const callOff of [
      () => page.keyboard.press('Escape'),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
      () => page.mouse.click(450, 150, { button: 'right' }),
    ]) {
      const release = await dragOver(page, 3, [2, 7]);
      await callOff();
      await release();
      expect([await moves(page), await page.locator('dialog').count()]).toEqual([[], 0]);
    }
  });

  test('the highlighted cell is the one edited, at any pixel ratio, over the seam and column 47 of moving bands', async () => {
    const page = await onBoard({}, { spin: [0.3, 0.1, 0, 0, 0, -0.1, -0.3], thread: 99 });
    const devtools = await page.context().newCDPSession(page);
    const [edited, highlighted] = [[], []];
    await press(page, 'Space');
    for (const [deviceScaleFactor, band, column] of [
      [1, 6, 47],
      [1, 0, 0],
      [1.25, 6, 0],
      [1.25, 0, 47],
      [2, 1, 47],
      [2, 5, 0],
    ]) {
      await devtools.send('Emulation.setDeviceMetricsOverride', {
        width: 900,
        height: 540,
        deviceScaleFactor,
        mobile: false,
      });
      await show(page, 2, 3);
      const release = await dragOver(page, band, [column]);
      await show(page, 1, 2);
      highlighted.push(await placeRead(page));
      await release();
      edited.push((await moves(page)).at(-1).slice(1, 3));
    }
    expect(edited).toEqual(highlighted);
    expect(edited.map(([band]) => band)).toEqual([6, 0, 6, 0, 1, 5]);
  });
});

describe('touch', () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

  /** Sends real touches, each with a time of its own. */
  async function fingers(page) {
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    return (type, seconds, ...points) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        timestamp: start + seconds,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
  }

  test('a swipe is the same at any speed, a resting finger only reads, and a pinch only dives', async () => {
    const page = await onBoard({}, {}, phone);
    const touch = await fingers(page);
    for (const [start, seconds, band] of [
      [1, 1, 5],
      [3, 0.05, 6],
    ]) {
      await touch('touchStart', start, await pointIn(page, band, 10));
      await touch('touchMove', start + seconds, await pointIn(page, band, 13));
      await touch('touchEnd', start + seconds);
    }
    await touch('touchStart', 5, await pointIn(page, 0, 40));
    await expect.poll(() => textOf(page, '.tag')).toBe('weave · costs 2 · tap to do it');
    await touch('touchEnd', 6);

    const [x, y] = await pointIn(page, 1, 0);
    await touch('touchStart', 7, [145, y], [245, y]);
    await touch('touchMove', 8, [195 - 50 * 1.22 ** 2, y], [195 + 50 * 1.22 ** 2, y]);
    await touch('touchEnd', 9);
    await expect
      .poll(() => show(page, 2, 2).then(() => page.evaluate((at) => window.octave.cellAt(...at)[0], [x, y])))
      .toBe(3);
    expect((await moves(page)).map((move) => move.slice(0, 3).join())).toEqual(
      [5, 6].flatMap((band) => [10, 11, 12, 13].map((column) => `weave,${band},${column}`)),
    );
  });
});

describe('keys', () => {
  test('the cursor starts at the arc’s end, does everything, and is spoken', async () => {
    const page = await onBoard({ 6: '222' }, { edition: 2 });
    await press(page, 'ArrowRight w Enter ArrowDown 7 Enter e ArrowUp ArrowUp f r a s g d k z');
    expect(await moves(page)).toEqual([
      ['weave', 6, 3, 2],
      ['weave', 6, 4, 2],
      ['weave', 0, 7, 7],
      ['comb', 0, 7, 1],
      ['lens', 5, 4],
      ['lens'],
      ['shove', 5, -1],
      ['shove', 5, 1],
      ['shove', 5, 0.2],
    ]);
    await press(page, 'ArrowDown');
    expect(await textOf(page, '#speech')).toMatch(/^Band 6, column 4: \w+ weave, .*conduct/);
  });

  test('keys go by position, and leave typing and browser shortcuts alone', async () => {
    const page = await onBoard({});
    const send = (init) =>
      page.evaluate(
        (key) =>
          document.body.dispatchEvent(
            new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true }),
          ),
        init,
      );
    await send({ code: 'Digit1', key: '&' });
    await press(page, 'Enter Enter');
    expect(await send({ code: 'KeyR', key: 'r', ctrlKey: true })).toBe(true);
    await send({ code: 'KeyD', key: 'd', repeat: true });
    await press(page, 'Escape');
    await page.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByLabel('Seed', { exact: true }).pressSequentially('wade. f1');
    expect(await page.getByLabel('Seed', { exact: true }).inputValue()).toBe('wade. f1');
    expect([await moves(page), (await stateIn(page)).tick]).toEqual([[['weave', 6, 0, 1]], 0]);
  });

  test('a rebound key says what it traded with, needs no focus, bears its printed name, and is reset on asking', async () => {
    const page = await open('#seed=keys', { before: fakeDisplay });
    const named = (name) => page.getByRole('button', { name, exact: true });
    const settings = async () => {
      await press(page, 'Escape');
      await named('Settings').click();
    };
    await settings();
    await named('One tick: .').click();
    await page.evaluate(() => document.activeElement.blur());
    await press(page, 'h');
    expect(await page.locator('#messages').textContent()).toBe('H was the key for “Help”, which is now .');
    await named('Sound: M').click();
    await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'Semicolon', key: 'ù' })));
    expect([await named('Help: .').count(), await named('Sound: Ù').count()]).toEqual([1, 1]);
    await page.reload();
    await press(page, 'h');
    expect((await stateIn(page)).tick).toBe(1);
    await settings();
    await named('Reset all settings').click();
    expect(await named('One tick: .').count()).toBe(0);
    await named('Reset').click();
    await named('One tick: .').waitFor();
  });
});

describe('gamepad', () => {
  const before = (page) =>
    page.addInitScript(() => {
      const padOf = (mapping, axes) => ({
        mapping,
        axes,
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      });
      window.pad = padOf('standard', [0, 0, 0, 0]);
      // A wheel or a flight stick, whose axes rest at one end.
      navigator.getGamepads = () => [null, padOf('', [-1, -1, -1, -1]), window.pad];
    });
  const BUTTONS = { A: 0, B: 1, Y: 3, RB: 5, Start: 9, Down: 13, Right: 15 };
  const hold = (page, name, pressed) =>
    page.evaluate(
      ([index, to]) => {
        window.pad.buttons[index].pressed = to;
        window.showFrames(1, 60);
      },
      [BUTTONS[name], pressed],
    );
  async function tap(page, names) {
    for (const name of names.split(' ')) for (const pressed of [true, false]) await hold(page, name, pressed);
  }

  test('it plays and steers the menu, and what is held repeats until a blur drops it', async () => {
    const page = await onBoard({ 6: '222' }, {}, { before });
    await tap(page, 'Right A B Right Y RB');
    expect(await moves(page)).toEqual([
      ['weave', 6, 3, 2],
      ['comb', 6, 3, 1],
      ['lens', 6, 4],
      ['shove', 6, 1],
    ]);
    await tap(page, 'Start');
    const focus = () => page.evaluate(() => document.activeElement.textContent);
    const first = await focus();
    await tap(page, 'Down');
    expect(await focus()).not.toBe(first);
    await tap(page, 'B');
    await expect.poll(() => page.locator('dialog').count()).toBe(0);

    await hold(page, 'Right', true);
    await show(page, 4, 2);
    for (const type of ['blur', 'focus']) {
      await page.evaluate((name) => dispatchEvent(new Event(name)), type);
      await show(page, 2, 2);
    }
    expect(await placeRead(page)).toEqual([6, 9]);
  });
});

test('foresight warns of a break, follows the move in hand, and can be scrubbed; the break pauses, and can be practised', async () => {
  const page = await onBoard({});
  await load(page, helix);
  const line = () => textOf(page, '.prospect');
  expect(await line()).toBe('Holds: the Octave in 12');
  const release = await dragOver(page, 3, [30, 36], 'right');
  const [, wait, why] = (await line()).match(/^With this move: breaks in (\d+): (band \d snap)s$/);
  await release();
  await page.mouse.move(0, 0);

  const [now, foreseen] = [await stateIn(page), await page.evaluate(() => window.octave.foresee(12))];
  await page.getByLabel('Look ahead').fill('3');
  expect([await line(), await stateIn(page)]).toEqual([`Breaks in ${wait - 3}: ${why}s`, now]);
  await press(page, 'Space');
  await show(page, 14, 2);
  expect(await stateIn(page)).toEqual(foreseen[wait - 1]);
  expect(await line()).toBe(`The hold broke at ${wait - 1} of 12: ${why}ped`);
  expect(await page.locator('#marks .culprit').isVisible()).toBe(true);

  await page.getByRole('button', { name: 'Practise from just before' }).click();
  expect(await stateIn(page)).toEqual(foreseen[wait - 7]);
  await press(page, '/');
  expect((await stateIn(page)).tick).toBeGreaterThan(wait - 6);
});
