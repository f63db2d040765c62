import { expect, test } from 'vitest';
import { recordingOf } from '../../src/engine/files/recording.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { letPlay } from '../../src/players/bots/bot.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { logIn, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const WORLD = '#seed=lock&edition=3&quirks=none';

test('a mouse turns a band, a hint marks the run, and a reload keeps both', async () => {
  const page = await open(WORLD, { viewport: { width: 1100, height: 760 } });
  expect(await page.locator('#goal').textContent()).toMatch(/^Close one loop.*Missing: .*voice/);
  const [from, to] = [await pointIn(page, 1, 10), await pointIn(page, 1, 13)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => stateIn(page)).toMatchObject({ tick: 3, turns: [] });
  expect(await logIn(page)).toEqual([[0, 'turn', 1, 3]]);

  await page.getByRole('button', { name: 'Hint', exact: true }).click();
  await expect.poll(() => page.locator('.status .kind').textContent()).toBe('Hinted');
  await page.reload();
  await expect.poll(() => page.locator('.status .kind').textContent()).toBe('Hinted');
  expect((await stateIn(page)).position[1]).toBe(3);
});

test('one press runs the clock to the next decision, and it stops there', async () => {
  const page = await open(WORLD);
  await page.keyboard.press('/');
  await expect.poll(async () => (await stateIn(page)).tick).toBeGreaterThan(0);
  await page.locator('.screen[data-clock=waiting]').waitFor({ state: 'attached' });
  expect((await stateIn(page)).tick).toBeLessThanOrEqual(24);
});

test('the board marks every tick of a whole game, through the hold to the Octave', async () => {
  const run = beginRun(setupFrom({ seed: 'marks', edition: 3, shape: { bands: 5 } }));
  letPlay(botNamed('weaver'), run, 400);
  const page = await open('#seed=marks&edition=3&shape=5x48');
  const unplaced = await page.evaluate(
    ({ actions, last }) => {
      const ticks = [];
      for (let tick = 0; tick < last; tick++) {
        for (const [at, ...move] of actions) if (at === tick) window.octave.act(move);
        window.octave.step();
        if (document.querySelector('#board').innerHTML.includes('NaN')) ticks.push(tick);
      }
      return ticks;
    },
    { actions: recordingOf(run).actions, last: run.world.Tunnel.tick },
  );
  expect([unplaced, (await stateIn(page)).outcome]).toEqual([[], 'octave']);
});
