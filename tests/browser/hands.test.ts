import { describe, expect, test } from 'vitest';
import { rows } from '../support/board.ts';
import { frames, logIn, pointIn, pressPad, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();

/** A paused practice board. */
async function onBoard(byBand, more = {}, options = {}) {
  const page = await open('#seed=hands', options);
  const situation = {
    cells: rows(byBand),
    thread: 50,
    weather: false,
    rules: { dissolutionWeave: 0 },
    ...more,
  };
  await page.evaluate((board) => {
    window.octave.load(board);
    window.octave.step(0);
  }, situation);
  await frames(page);
  return page;
}

const rowIn = async (page, band) => (await stateIn(page)).cells[band].replace(/\.+$/, '');
const moves = async (page) => (await logIn(page)).map(([, ...action]) => action);

async function dragOver(page, places, button = 'left') {
  for (const [index, place] of places.entries()) {
    await page.mouse.move(...(await pointIn(page, ...place)));
    if (index === 0) await page.mouse.down({ button });
  }
  return () => page.mouse.up({ button });
}

describe('mouse', () => {
  test('a drag weaves what conducts, skips nothing, and shows its cost before it is let go', async () => {
    const page = await onBoard({ 3: '55....|' });
    const release = await dragOver(page, [
      [3, 2],
      [3, 7],
    ]);
    await expect.poll(() => page.locator('.tag').textContent()).toBe('weave cloth 5 ×6 · costs 13');
    expect(await moves(page)).toEqual([]);
    await release();
    expect([await rowIn(page, 3), (await stateIn(page)).thread]).toEqual(['55555555', 37]);
  });

  test('a click combs weave toward its neighbours and no further, as the preview said', async () => {
    const page = await onBoard({ 3: '.545' });
    const before = (await stateIn(page)).hash;
    await page.mouse.move(...(await pointIn(page, 3, 2)));
    await expect.poll(() => page.locator('#lens').innerText()).toMatch(/weave 4[\s\S]*strained → conductive/);
    expect((await stateIn(page)).hash).toBe(before);
    await page.mouse.dblclick(...(await pointIn(page, 3, 2)));
    expect(await rowIn(page, 3)).toBe('.555');
  });

  test('the right button plants and lifts the Lens, and its drag shoves either way', async () => {
    const page = await onBoard({});
    for (let time = 0; time < 2; time++)
      await page.mouse.click(...(await pointIn(page, 2, 9)), { button: 'right' });
    const release = await dragOver(
      page,
      [
        [2, 20],
        [2, 23],
      ],
      'right',
    );
    await expect.poll(() => page.locator('.tag').textContent()).toBe('shove ↻ shear 0.50');
    await release();
    await (
      await dragOver(
        page,
        [
          [4, 1],
          [4, 45],
        ],
        'right',
      )
    )();
    expect(await moves(page)).toEqual([['lens', 2, 9], ['lens'], ['shove', 2, 1], ['shove', 4, -1]]);
  });

  test('a refusal says why', async () => {
    const page = await onBoard({}, { watchers: [[3, 4]], thread: 1 });
    await page.mouse.click(...(await pointIn(page, 3, 5)));
    await expect.poll(() => page.locator('.tag').textContent()).toContain('frozen');
    await page.mouse.click(...(await pointIn(page, 3, 20)));
    await expect.poll(() => page.locator('.tag').textContent()).toContain('not enough thread');
    expect(await moves(page)).toEqual([]);
  });

  test.each([
    ['Escape', (page) => page.keyboard.press('Escape')],
    ['a blur', (page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
    ['the other button', (page) => page.mouse.click(500, 150, { button: 'right' })],
  ])('%s calls a drag off', async (_, callOff) => {
    const page = await onBoard({});
    const release = await dragOver(page, [
      [3, 2],
      [3, 7],
    ]);
    await callOff(page);
    await release();
    expect([await moves(page), await page.locator('dialog').count()]).toEqual([[], 0]);
  });

  test('the highlighted cell is the one edited, at any pixel ratio, over the seam and column 47 of moving bands', async () => {
    const page = await onBoard({}, { spin: [0.3, 0.1, 0, 0, 0, -0.1, -0.3], thread: 99 });
    const devtools = await page.context().newCDPSession(page);
    const edited = [];
    const highlighted = [];
    for (const [deviceScaleFactor, places] of [
      [
        1,
        [
          [6, 47],
          [0, 0],
        ],
      ],
      [
        1.25,
        [
          [6, 0],
          [0, 47],
        ],
      ],
      [
        2,
        [
          [1, 47],
          [5, 0],
        ],
      ],
    ]) {
      await devtools.send('Emulation.setDeviceMetricsOverride', {
        width: 1000,
        height: 600,
        deviceScaleFactor,
        mobile: false,
      });
      await page.keyboard.press('Space');
      for (const place of places) {
        await frames(page);
        await page.mouse.move(...(await pointIn(page, ...place)));
        await page.mouse.down();
        await frames(page, 4);
        highlighted.push((await page.locator('#lens .place').textContent()).match(/\d+/g).map(Number));
        await page.mouse.up();
        edited.push((await moves(page)).at(-1).slice(1, 3));
      }
      await page.keyboard.press('Space');
    }
    expect(edited).toEqual(highlighted);
    expect(edited.map(([band]) => band)).toEqual([6, 0, 6, 0, 1, 5]);
  });
});

describe('touch', () => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

  /** Sends real touches. Each gesture carries its own times, so a slow machine cannot turn a flick into a drag. */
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

  test('a tap and a slow drag weave, a flick shoves, and a long press plants the Lens', async () => {
    const page = await onBoard({}, {}, phone);
    const touch = await fingers(page);
    await page.touchscreen.tap(...(await pointIn(page, 1, 30)));
    for (const [start, seconds] of [
      [1, 1],
      [3, 0.05],
    ]) {
      await touch('touchStart', start, await pointIn(page, 1, 10));
      await touch('touchMove', start + seconds, await pointIn(page, 1, 13));
      await touch('touchEnd', start + seconds);
    }
    await touch('touchStart', 5, await pointIn(page, 3, 40));
    await expect.poll(() => page.locator('.tag').textContent()).toContain('plant Lens');
    await touch('touchEnd', 6);
    expect((await moves(page)).map((move) => move.slice(0, 3).join())).toEqual([
      ...[30, 10, 11, 12, 13].map((column) => `weave,1,${column}`),
      'shove,1,1',
      'lens,3,40',
    ]);
  });

  test('a pinch dives and makes no move', async () => {
    const page = await onBoard({}, {}, phone);
    const touch = await fingers(page);
    const [x, y] = await pointIn(page, 2, 0);
    await touch('touchStart', 0, [145, 422], [245, 422]);
    await touch('touchMove', 1, [195 - 50 * 1.22 ** 2, 422], [195 + 50 * 1.22 ** 2, 422]);
    await touch('touchEnd', 2);
    await expect
      .poll(async () => (await page.evaluate((at) => window.octave.cellAt(...at), [x, y]))[0])
      .toBe(4);
    expect(await moves(page)).toEqual([]);
  });
});

describe('keys', () => {
  const press = async (page, keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };

  test('the cursor starts at the arc’s end, does everything, and is spoken', async () => {
    const page = await onBoard({ 6: '222' });
    await press(page, 'ArrowRight w Enter ArrowDown 7 Enter e ArrowUp ArrowUp f r a');
    expect(await moves(page)).toEqual([
      ['weave', 6, 3, 2],
      ['weave', 6, 4, 2],
      ['weave', 0, 7, 7],
      ['comb', 0, 7, 1],
      ['lens', 5, 4],
      ['lens'],
      ['shove', 5, -1],
    ]);
    await press(page, 'ArrowDown');
    await expect
      .poll(() => page.locator('#speech').textContent())
      .toMatch(/^Band 6, column 4: weave 2, charge 0.25, .*conductive/);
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
    await page.getByLabel('Seed', { exact: true }).pressSequentially('wade. f1');
    expect(await page.getByLabel('Seed', { exact: true }).inputValue()).toBe('wade. f1');
    expect([await moves(page), (await stateIn(page)).tick]).toEqual([[['weave', 6, 0, 1]], 0]);
  });

  test('a rebound key trades places with its rival, is remembered, and can be reset', async () => {
    const page = await open('#seed=keys');
    const settings = async () => {
      await page.getByRole('button', { name: 'Menu' }).click();
      await page.getByRole('button', { name: 'Settings' }).click();
    };
    await settings();
    await page.getByRole('button', { name: 'One tick: .' }).click();
    await press(page, 'h');
    expect(await page.getByRole('button', { name: 'Help: .' }).count()).toBe(1);
    await page.reload();
    await press(page, 'h');
    expect((await stateIn(page)).tick).toBe(1);
    await settings();
    await page.getByRole('button', { name: 'Reset all settings' }).click();
    expect(await page.getByRole('button', { name: 'One tick: .' }).count()).toBe(1);
  });
});

describe('gamepad', () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
      navigator.getGamepads = () => [null, window.pad];
    });
  const BUTTONS = { A: 0, B: 1, Y: 3, RB: 5, Start: 9, Down: 13, Right: 15 };
  const hold = (page, name, pressed) =>
    page.evaluate(
      ([index, to]) => Object.assign(window.pad.buttons[index], to),
      [BUTTONS[name], { pressed }],
    );

  const tap = (page, names) => pressPad(page, ...names.split(' ').map((name) => BUTTONS[name]));

  test('it plays, and steers the menu', async () => {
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
  });

  test('what is held repeats, until a blur drops it', async () => {
    const page = await onBoard({}, {}, { before });
    const column = async () => Number((await page.locator('#lens .place').textContent()).match(/\d+$/));
    await hold(page, 'Right', true);
    await expect.poll(column).toBeGreaterThan(2);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await frames(page);
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    const stopped = await column();
    await frames(page, 40);
    expect(await column()).toBe(stopped);
  });
});
