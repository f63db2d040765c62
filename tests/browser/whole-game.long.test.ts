import { expect, test } from 'vitest';
import { beginRun, byTick } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { letPlay } from '../../src/players/bots/bot.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { hashOfRoute } from '../../src/ui/browser/link.ts';
import { lookOf } from '../../systems/render/looks.ts';
import { fakeDisplay, logIn, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();

/** Makes moves as a player would: the mouse on the cell, and a click or a key. */
function handsOn(page, world) {
  let fifths = 5;
  return async ([verb, band, second, third]) => {
    if (band === undefined) return page.keyboard.press('r');
    const point = await pointIn(page, band, verb === 'shove' ? 0 : second);
    if (verb === 'lens') return page.mouse.click(...point, { button: 'right' });
    await page.mouse.move(...point);
    if (verb === 'comb') return page.keyboard.press(third > 0 ? 'e' : 'q');
    if (verb === 'weave') {
      await page.keyboard.press(`Digit${lookOf(world, band, third)}`);
      return page.mouse.click(...point);
    }
    for (; fifths !== Math.round(5 * Math.abs(second)); fifths = (fifths % 5) + 1)
      await page.keyboard.press('g');
    return page.keyboard.press(second > 0 ? 'd' : 'a');
  };
}

test.each([
  [5, 32],
  [11, 48],
])('a whole game at %i×%i is won by clicks and keys alone, through a reload', async (bands, columns) => {
  const setup = setupFrom({ seed: 'x', edition: 2, shape: { bands, columns } });
  const recorded = beginRun(setup);
  letPlay(botNamed('climber'), recorded, 1800);
  const moves = byTick(recorded.log);

  // Frames come only now and then, or drawing them would take most of the time.
  const page = await open(hashOfRoute({ to: 'world', setup }), {
    before: fakeDisplay,
    viewport: { width: 1280, height: 720 },
  });
  let makeMove = handsOn(page, recorded.world);
  for (let tick = 0; tick < recorded.world.Tunnel.tick; tick++) {
    if (tick === 50) {
      await page.reload();
      await expect.poll(async () => (await stateIn(page)).tick).toBe(tick);
      makeMove = handsOn(page, recorded.world);
    }
    if (tick % 50 === 0) await page.evaluate(() => window.showFrames(2, 4));
    for (const move of moves.get(tick) ?? []) await makeMove(move);
    await page.keyboard.press('.');
  }

  expect(await logIn(page)).toEqual(recorded.log);
  expect(await stateIn(page)).toEqual({ ...stateOf(recorded), outcome: 'octave' });
  expect(await page.locator('.score h2').textContent()).toBe('Octave');
});
