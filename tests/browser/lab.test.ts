import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIALS } from '../../components/ruleset.ts';
import { SYSTEMS } from '../../systems/order.ts';
import { violationsIn } from '../support/axe.ts';
import { octave } from '../support/cli.ts';
import { GAME, logIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const viewport = { width: 1280, height: 720 };

/** The Lab, paused at tick 0. */
async function lab(hash = '') {
  const page = await open(`?lab=1${hash}`, { viewport });
  await page.keyboard.press('Space');
  await press(page, 'Restart');
  return page;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const rulesIn = (page) => page.evaluate(() => window.octave.recording().rules);

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('it opens on a running world, with a labelled control for every dial', async () => {
  const page = await open('?lab=1', { viewport });
  await expect.poll(async () => (await stateIn(page)).tick).toBeGreaterThan(0);
  const controls = await page.$$eval('.dial input', (inputs) =>
    inputs.map((input) => [
      input.labels[0].textContent,
      input.type === 'checkbox' ? input.checked : input.valueAsNumber,
    ]),
  );
  expect(controls).toEqual(Object.entries(DIALS).map(([name, dial]) => [name, dial.standard]));
  expect(await violationsIn(page, '#lab')).toEqual([]);
});

test('the exported rules and the shown command play the same world', async () => {
  const page = await lab();
  await type(page, 'Seed', 'tuning');
  await type(page, 'friction', '0.2');
  await page.getByLabel('voices', { exact: true }).uncheck();
  await page.getByLabel('Quirk of band 2').selectOption('heavy');
  await page.getByRole('combobox', { name: /^Bot/ }).selectOption('farmer');
  await press(page, 'Skip 600 ticks');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export rules')]);
  const file = await download.path();
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ friction: 0.2, voices: false });

  const command = await page.locator('#lab code').textContent();
  const args = command.split(' ').map((word) => (word === download.suggestedFilename() ? file : word));
  const { hash, quirks } = JSON.parse(octave(...args.slice(1), '--ticks', '600', '--json').stdout);
  expect(quirks[2]).toBe('heavy');
  expect((await stateIn(page)).hash).toBe(hash);

  await page.reload();
  expect(await page.locator('#lab code').textContent()).toBe(command);
});

test('one dial, all dials and the quirks each go back', async () => {
  const page = await lab();
  const { hash } = await stateIn(page);
  await type(page, 'friction', '0.2');
  await type(page, 'weight', '2');
  await page.getByLabel('Quirk of band 0').selectOption('dark');
  await press(page, 'Reset friction');
  expect(await rulesIn(page)).toMatchObject({ friction: DIALS.friction.standard, weight: 2 });
  await press(page, 'Reset all');
  await press(page, 'As the seed deals');
  expect((await stateIn(page)).hash).toBe(hash);
});

test('a bad value is refused with its reason, and the run goes on as it was', async () => {
  const page = await lab();
  await page.evaluate(() => window.octave.step(5));
  const { hash } = await stateIn(page);
  for (const [name, text, reason] of [
    ['weight', '0', 'must be >=0.1, not 0'],
    ['snapGlitch', '2.5', 'must be a whole number'],
    ['friction', '', 'needs a number'],
  ]) {
    await type(page, name, text);
    expect(await page.locator(`#dial-${name}-fault`).textContent()).toContain(reason);
  }
  await type(page, 'Seed', ' ');
  expect(await page.locator('#messages').textContent()).toContain('is empty');
  expect([(await stateIn(page)).hash, await logIn(page)]).toEqual([hash, []]);
});

test('a link with a missing quirk names it, and the Lab still opens', async () => {
  const page = await open('?lab=1#seed=x&quirks=absent@2', { viewport });
  expect(await page.locator('#messages').textContent()).toContain('"absent" is not installed');
  expect((await stateIn(page)).seed).toBe('octave');
});

test('a system is picked by mouse or key, and shows its fields', async () => {
  const page = await lab();
  await page.locator('[data-system=crystallization] circle').click({ force: true });
  expect(await page.locator('.details').textContent()).toContain('Tunnel.thread');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  const next = SYSTEMS[SYSTEMS.findIndex(({ name }) => name === 'crystallization') + 1];
  const shown = await page.locator('.details').textContent();
  expect([...next.reads, ...next.writes].filter((field) => !shown.includes(field.split('.')[1]))).toEqual([]);
  const lit = await page.$$eval('.tie.lit', (ties) => ties.map(({ dataset }) => [dataset.from, dataset.to]));
  expect(lit.length).toBeGreaterThanOrEqual(4);
  expect(lit.filter((ends) => !ends.includes(next.name))).toEqual([]);
});

test('the plots follow the run, and keep the one before', async () => {
  const page = await lab();
  await page.evaluate(() => window.octave.step(60));
  const { cells, thread } = await stateIn(page);
  const count = (symbols) => String(cells.join('').match(symbols)?.length ?? 0);
  const [haze, rain, weave, vortices, , held] = await page.locator('figcaption b').allTextContents();
  expect([haze, rain, weave, vortices, held]).toEqual([
    ...[/\./g, /[|!]/g, /\d/g, /@/g].map(count),
    `${thread}`,
  ]);
  const lengths = () =>
    page.$$eval('[data-plot=shear] polyline', (lines) => lines.map(({ points }) => points.length));
  expect(await lengths()).toEqual([0, 61]);
  await press(page, 'Restart');
  await expect.poll(lengths).toEqual([61, 1]);
});

test('the search narrows the rules', async () => {
  const page = await lab();
  await page.getByLabel('Find a rule').fill('SNAP glitch');
  expect(await page.locator('.dial:visible label').allTextContents()).toEqual(['snapGlitch']);
});

test('a Lab game, played to its end, leaves the saved game and the scores alone', async () => {
  const page = await open('#seed=mine', { viewport });
  await page.evaluate(() => window.octave.act(['shove', 1, 1]));
  await page.evaluate(() => window.octave.step(10));
  await page.goto(`${GAME}?lab=1#seed=mine`);
  const stored = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const before = await stored();
  expect(await logIn(page)).toEqual([]);
  await page.evaluate(() => window.octave.step(200));
  await page.evaluate(() => window.octave.act(['resign']));
  await page.reload();
  expect(await stored()).toBe(before);
  await page.goto(`${GAME}#seed=mine`);
  await expect.poll(() => logIn(page)).toEqual([[0, 'shove', 1, 1]]);
});
