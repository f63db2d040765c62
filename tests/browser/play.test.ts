import { expect, test } from 'vitest';
import { advance, beginRun, play } from '../../src/run/run.ts';
import { stateOf } from '../../src/run/state.ts';
import { setupFrom } from '../../src/setup/setup.ts';
import helix from '../situations/helix.json';
import allWeave from '../situations/helix-all-weave.json';
import { frames, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();

test('a link opens straight on the board, which waits for the first move and then runs', async () => {
  const page = await open('#seed=First%20Light');
  await frames(page, 10);
  const start = await stateIn(page);
  expect(start).toEqual(stateOf(beginRun(setupFrom({ seed: 'first light' }))));
  expect(await page.locator('dialog').count()).toBe(0);
  await page.mouse.click(...(await pointIn(page, 3, 5)));
  expect((await stateIn(page)).cells[3][5]).toMatch(/[0-7]/);
  await expect.poll(async () => (await stateIn(page)).tick).toBeGreaterThan(0);
});

test('Space pauses and resumes, and a full stop steps and leaves it paused', async () => {
  const page = await open('#seed=clock');
  const clock = () => page.evaluate(() => document.body.dataset.clock);
  await page.keyboard.press('.');
  await page.keyboard.press('.');
  await expect.poll(clock).toBe('paused');
  expect(await page.locator('#tick').textContent()).toBe('2');
  await page.keyboard.press('Space');
  await expect.poll(async () => (await stateIn(page)).tick).toBeGreaterThan(2);
  await page.keyboard.press('Space');
  await expect.poll(clock).toBe('paused');
});

test('one seed and log give one hash here and in Node, drawn between ticks or not', async () => {
  const moves = Array.from({ length: 40 }, (_, n) =>
    n % 9 ? ['weave', 2 + (n % 3), n, n % 8] : ['shove', n % 7, 1],
  );
  const run = beginRun(setupFrom({ seed: 'engines' }));
  const expected = moves.map((move) => {
    const applied = play(run, move) === null;
    advance(run, 4);
    return [applied, stateOf(run).hash];
  });
  for (const draws of [false, true]) {
    const page = await open('#seed=engines', { viewport: { width: 400, height: 300 } });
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
  const page = await open('#seed=ending');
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
  expect(await page.locator('#chain, #gap').allTextContents()).toEqual([
    '7/7',
    expect.stringMatching(/^3 at \d→\d$/),
  ]);
  expect(await page.evaluate(playOut, helix)).toEqual(['octave', 12]);
  expect(await page.locator('.score').innerText()).toMatch(/octave[\s\S]*practice\s+12\s+\d+\s+0/i);
  await page.getByRole('button', { name: 'Play again' }).click();
  expect(await stateIn(page)).toMatchObject({ tick: 0, outcome: 'playing' });
});

test('dissolution counts down, then ends the run', async () => {
  const page = await open(`#seed=thin&rules=${encodeURIComponent('{"openingArc":3,"weather":false}')}`);
  await page.evaluate(() => window.octave.step(3));
  expect(await page.locator('#dissolution').textContent()).toContain('dissolution in 7');
  await page.evaluate(() => window.octave.step(100));
  expect(await page.locator('.score h2').textContent()).toBe('Dissolved');
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect.poll(() => stateIn(page)).toMatchObject({ seed: 'thin', tick: 0, outcome: 'playing' });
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
