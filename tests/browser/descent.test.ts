import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { beginRun } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { seriousIn } from '../support/axe.ts';
import { playPar } from '../support/descent.ts';
import { logIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const viewport = { width: 375, height: 667 };
const SEED = 'lamp';
const first = playPar(beginRun(setupFrom({ seed: SEED, descent: true })));

function clearFirstTunnel(page) {
  return page.evaluate(
    ([log, end]) => {
      let now = 0;
      for (const [tick, ...move] of log) {
        window.octave.step(tick - now);
        window.octave.act(move);
        now = tick;
      }
      window.octave.step(end - now);
    },
    [first.log, first.world.Tunnel.tick],
  );
}

test('the pick outlasts a reload, is made by pointer and keys, and is in a result that is copied and leads to the par', async () => {
  const page = await open(`#descent=${SEED}&edition=3`, {
    viewport,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await clearFirstTunnel(page);
  expect(await page.locator('#messages').textContent()).toBe('');
  await page.reload();
  const pick = page.getByRole('dialog', { name: 'Tunnel 2' });
  await pick.waitFor();
  const { offers } = stateOf(first).descent;
  expect((await pick.locator('.boon b').allTextContents()).map((name) => name.toLowerCase())).toEqual(offers);
  expect(await seriousIn(page, 'dialog')).toEqual([]);
  expect(await pick.evaluate((dialog) => dialog.scrollHeight <= dialog.clientHeight)).toBe(true);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Go deeper' }).click();
  await pick.locator('.boon').nth(2).click();
  await pick.locator('.map').last().locator('.strip').first().click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect((await logIn(page)).at(-1)).toEqual([first.world.Tunnel.tick, 'pick', 1, 2, 1]);
  expect(await stateIn(page)).toMatchObject({
    outcome: 'playing',
    descent: { tunnel: 2, picks: [offers[2]] },
  });
  expect(await page.evaluate(() => window.octave.undo())).toBe(false);

  await page.evaluate(() => window.octave.act(['resign']));
  await page.getByRole('button', { name: 'Copy result' }).click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect
    .poll(copied)
    .toMatch(new RegExp(`1 of 5 in \\d+ ticks\\n.*\\n. ${offers[2]}\\n.*#descent=${SEED}&edition=3$`, 'i'));

  await page.getByRole('button', { name: 'Watch the par of tunnel 2' }).click();
  await page.locator('.timeline').getByText('The par of tunnel 2').waitFor();
  expect(await page.locator('#game').textContent()).not.toContain('changed rules');
  await page.getByRole('button', { name: 'Back to the result' }).click();
  await page.getByRole('button', { name: 'Watch the par of tunnel 2' }).click();
  await page.getByRole('button', { name: 'Practise from here' }).click();
  expect((await stateIn(page)).shape.bands).toBe(6);
  expect(await page.locator('#game').textContent()).not.toContain('changed rules');
  await page.getByRole('button', { name: 'Back to the result' }).click();
  await page.getByRole('button', { name: 'Copy result' }).waitFor();
});

test('the warning of dusk is withdrawn when the tunnel is won', async () => {
  const page = await open(`#descent=${SEED}&edition=3&light=harsh`, { viewport });
  const messages = page.locator('#messages');
  await clearFirstTunnel(page);
  await page.getByRole('button', { name: 'Go deeper' }).waitFor();
  expect(await messages.textContent()).toBe('');

  const idle = await open(`#descent=${SEED}&edition=3&light=harsh`, { viewport });
  await idle.evaluate((ticks) => window.octave.step(ticks), first.world.Tunnel.tick - 20);
  expect(await idle.locator('#messages').textContent()).toContain('The light is failing');
});

test('the garden plays a Descent, picks for itself, and gives the controls back on leaving', async () => {
  const page = await open('#garden', { viewport, before: (each) => each.clock.install() });
  expect((await stateIn(page)).descent).toMatchObject({ tunnel: 1 });
  await page.evaluate((seed) => (location.hash = `descent=${seed}&edition=3&light=gentle&bot=weaver`), SEED);
  await expect.poll(async () => (await stateIn(page)).seed).toBe(SEED);
  const alone = () => page.evaluate(() => document.querySelector('.alone') !== null);
  for (let second = 0; second < 40 && !(await alone()); second++) await page.clock.fastForward(1000);
  expect(await alone()).toBe(true);

  await page.evaluate(() => (location.hash = 'seed=elsewhere'));
  await expect.poll(alone).toBe(false);

  await page.goBack();
  await expect.poll(async () => (await stateIn(page)).seed).toBe(SEED);
  await page.evaluate(() => window.octave.step(150));
  expect((await stateIn(page)).descent.tunnel).toBeGreaterThan(1);
});
