import { expect, test } from 'vitest';
import { advance, beginRun, play } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import helix from '../situations/helix.json';
import allWeave from '../situations/helix-all-weave.json';
import { fakeDisplay, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const SMALL = { width: 400, height: 300 };
const THIN = `#seed=thin&rules=${encodeURIComponent('{"openingArc":3,"weather":false}')}`;

const showSeconds = (page, seconds) => page.evaluate((count) => window.showFrames(count, 2), 2 * seconds);

test('a link opens straight on the board, which waits for the first move and then runs', async () => {
  const page = await open('#seed=First%20Light', { before: fakeDisplay });
  await showSeconds(page, 2);
  const start = await stateIn(page);
  expect(start).toEqual(stateOf(beginRun(setupFrom({ seed: 'first light', edition: 1 }))));
  expect(await page.locator('dialog').count()).toBe(0);
  await page.mouse.click(...(await pointIn(page, 3, 5)));
  expect((await stateIn(page)).cells[3][5]).toMatch(/[0-7]/);
  // The first tick waits 1.2 seconds, for Undo.
  await showSeconds(page, 2);
  expect((await stateIn(page)).tick).toBe(2);
});

test('Space pauses and resumes, and a full stop steps and leaves it paused', async () => {
  const page = await open('#seed=clock', { before: fakeDisplay, viewport: SMALL });
  await showSeconds(page, 1);
  const clock = () =>
    showSeconds(page, 1).then(() =>
      page.evaluate(() => [document.querySelector('.screen')?.dataset.clock, window.octave.state().tick]),
    );
  await page.keyboard.press('.');
  await page.keyboard.press('.');
  expect(await clock()).toEqual(['paused', 2]);
  await page.keyboard.press('Space');
  expect(await clock()).toEqual(['running', 4]);
  await page.keyboard.press('Space');
  expect(await clock()).toEqual(['paused', 4]);
});

test('one seed and log give one hash here and in Node, drawn between ticks or not', async () => {
  const moves = Array.from({ length: 40 }, (_, n) =>
    n % 9 ? ['weave', 2 + (n % 3), n, n % 8] : ['shove', n % 7, 1],
  );
  const run = beginRun(setupFrom({ seed: 'engines', edition: 1 }));
  const expected = moves.map((move) => {
    const applied = play(run, move) === null;
    advance(run, 4);
    return [applied, stateOf(run).hash];
  });
  for (const draws of [false, true]) {
    const page = await open('#seed=engines', { before: fakeDisplay, viewport: SMALL });
    const playThere = ([all, draw]) =>
      all.map((move) => {
        const applied = window.octave.act(move);
        for (let tick = 0; tick < 4; tick++) {
          window.octave.step(1);
          if (draw) window.octave.draw();
        }
        return [applied, window.octave.state().hash];
      });
    expect(await page.evaluate(playThere, [moves, draws])).toEqual(expected);
  }
});

test('a helix through a storm wins, with a score and another go; its all-weave twin never closes', async () => {
  const page = await open('#seed=ending', { before: fakeDisplay });
  const playOut = (situation) => {
    window.octave.load(situation);
    let held = 0;
    for (let tick = 0; tick < 100; tick++) {
      window.octave.step(1);
      held = Math.max(held, window.octave.state().held);
    }
    return [window.octave.state().outcome, held];
  };
  expect(await page.evaluate(playOut, allWeave)).toEqual(['playing', 0]);
  expect(await page.evaluate(playOut, helix)).toEqual(['octave', 12]);
  expect(await page.locator('.score').innerText()).toMatch(
    /octave[\s\S]*a storm in band 3[\s\S]*practice\s+12\s+\d+\s+0/i,
  );
  const { x, width } = await page.locator('.score').boundingBox();
  expect(x + width).toBeLessThan(page.viewportSize().width / 3);
  await page.getByRole('button', { name: 'Play again' }).click();
  expect(await stateIn(page)).toMatchObject({ tick: 0, outcome: 'playing' });
  expect(await page.locator('#speech').textContent()).not.toMatch(/helix|closed|octave/i);
});

test('dissolution counts down, then ends the run', async () => {
  const page = await open(THIN, { before: fakeDisplay });
  await page.evaluate(() => window.octave.step(3));
  expect(await page.locator('#status').textContent()).toMatch(/dissolving.*within 7/i);
  await page.evaluate(() => window.octave.step(100));
  expect(await page.locator('.score h2').textContent()).toBe('Dissolved');
  expect(await page.locator('.score').textContent()).toContain(
    'Fewer than 8 cells of weave were left for 10 ticks',
  );
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect.poll(() => stateIn(page)).toMatchObject({ seed: 'thin', tick: 0, outcome: 'playing' });
});

test('a bot’s ending says what happened too, and offers its world', async () => {
  const page = await open(`${THIN}&bot=idle`, { before: fakeDisplay });
  await page.evaluate(() => window.octave.step(100));
  expect(await page.locator('.score').innerText()).toMatch(/Dissolved[\s\S]*Fewer than[\s\S]*The bot\s+10/);
  await page.getByRole('button', { name: 'Try it yourself' }).click();
  await expect.poll(() => page.evaluate(() => window.octave.act(['shove', 1, 1]))).toBe(true);
});

test('window.octave takes moves by the shape and rules of the run, and names a bad one', async () => {
  const page = await open('#seed=small&shape=5x32', { before: fakeDisplay, viewport: SMALL });
  const tried = (name, ...given) =>
    page.evaluate(
      ([call, all]) => {
        try {
          return window.octave[call](...all);
        } catch (error) {
          return error.message;
        }
      },
      [name, given],
    );
  expect(await tried('act', ['shove', 4, -1])).toBe(true);
  expect(await tried('act', ['shove', 5, 1])).toMatch(/^act: .*4/);
  expect(await tried('act', ['shove', 4, 0.4])).toMatch(/^act: /);
  expect(await tried('foresee', -1)).toMatch(/^foresee: /);
  expect(await tried('cellAt', ...(await tried('pointOf', 4, 31)))).toEqual([4, 31]);
});

test('?test=1 shows five passes', async () => {
  const page = await open('?test=1');
  await page.waitForFunction(() => document.body.dataset.tests, null, { timeout: 120_000 });
  expect(await page.locator('.tests li b').allTextContents()).toEqual(Array(5).fill('pass'));
  expect(await page.evaluate(() => document.body.dataset.tests)).toBe('pass');
});

test('?test=1 fails in an engine that rounds wrongly', async () => {
  const before = (page) => page.addInitScript(() => Object.assign(Math, { round: (x) => Math.floor(x) + 1 }));
  const page = await open('?test=1', { before, mayThrow: true });
  await page.waitForFunction(() => document.body.dataset.tests, null, { timeout: 120_000 });
  expect(await page.evaluate(() => document.body.dataset.tests)).toBe('fail');
});
