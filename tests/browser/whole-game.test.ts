import { expect, test } from 'vitest';
import { letPlay } from '../../src/bots/bot.ts';
import { botNamed } from '../../src/bots/bots.ts';
import { CATALOGUE } from '../../src/bots/catalogue.ts';
import { beginRun, byTick } from '../../src/run/run.ts';
import { compareScores } from '../../src/run/score.ts';
import { stateOf } from '../../src/run/state.ts';
import { setupFrom } from '../../src/setup/setup.ts';
import { hashOfLink } from '../../src/ui/link.ts';
import { fakeDisplay, logIn, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();

/** Makes a move as a player would: the mouse on the cell, and a click or a key. */
async function makeMove(page, [verb, band, second, third]) {
  if (band === undefined) return page.keyboard.press('r');
  const point = await pointIn(page, band, verb === 'shove' ? 0 : second);
  if (verb === 'lens') return page.mouse.click(...point, { button: 'right' });
  if (verb === 'weave') {
    await page.keyboard.press(`Digit${third}`);
    return page.mouse.click(...point);
  }
  await page.mouse.move(...point);
  return page.keyboard.press(verb === 'comb' ? (third > 0 ? 'e' : 'q') : second > 0 ? 'd' : 'a');
}

test('a whole game is won by clicks and keys alone', { timeout: 600_000 }, async () => {
  const [{ seed }] = CATALOGUE.wins.toSorted((a, b) => compareScores(a.score, b.score));
  const setup = setupFrom({ seed, pool: CATALOGUE.pool });
  const recorded = beginRun(setup);
  letPlay(botNamed('weaver'), recorded, 7200);
  const moves = byTick(recorded.log);

  // Frames come only now and then, or drawing them would take most of the time.
  const page = await open(hashOfLink({ to: 'world', setup }), {
    before: fakeDisplay,
    viewport: { width: 1280, height: 720 },
  });
  for (let tick = 0; tick < recorded.world.Tunnel.tick; tick++) {
    if (tick % 50 === 0) await page.evaluate(() => window.showFrames(1, 4));
    for (const move of moves.get(tick) ?? []) await makeMove(page, move);
    await page.keyboard.press('.');
  }

  expect(await logIn(page)).toEqual(recorded.log);
  expect(await stateIn(page)).toEqual({ ...stateOf(recorded), outcome: 'octave' });
  expect(await page.locator('.score h2').textContent()).toBe('Octave');
});
