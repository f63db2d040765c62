import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DIALS } from '../../components/ruleset.ts';
import { EDITIONS, LATEST } from '../../src/engine/editions/editions.ts';
import { SYSTEMS } from '../../systems/order.ts';
import { violationsIn } from '../support/axe.ts';
import { octave, scratchFile, scratchFolder } from '../support/cli.ts';
import { GAME, logIn, pointIn, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const viewport = { width: 1100, height: 700 };

/** Frames come ten times a second, and each seems to take no time: the clock stands still, and the test has the core. */
function slowDisplay(page) {
  return page.addInitScript(() => {
    window.requestAnimationFrame = (callback) => setTimeout(callback, 100, 0);
    window.cancelAnimationFrame = (timer) => clearTimeout(timer);
  });
}

const lab = (hash = '#seed=octave', more = {}) =>
  open(`?lab=1${hash}`, { viewport, before: slowDisplay, ...more });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const rulesIn = (page) => page.evaluate(() => window.octave.recording().rules);
const step = (page, ticks) => page.evaluate((count) => window.octave.step(count), ticks);
const textOf = (page, selector) => expect.poll(() => page.locator(selector).textContent());

const faultOf = (page, label) =>
  page
    .locator('.field', { has: page.getByLabel(label, { exact: true }) })
    .getByRole('alert')
    .textContent();

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return scratchFile(download.suggestedFilename(), readFileSync(await download.path()));
}

/** Where the command that the Lab shows comes to, given the file that it names. */
async function endOfCommand(page, file) {
  const words = (await page.locator('#lab code').textContent()).split(' ').slice(1);
  return JSON.parse(octave(...words.map((word) => (word.endsWith('.json') ? file : word)), '--json').stdout);
}

test('it has a labelled control for every dial, a search, and plots in sight that follow the run', async () => {
  const page = await lab();
  const controls = await page.$$eval('.dial input', (inputs) =>
    inputs.map((input) => [
      input.labels[0].textContent,
      input.type === 'checkbox' ? input.checked : input.valueAsNumber,
    ]),
  );
  expect(controls).toEqual(Object.entries(DIALS).map(([name, dial]) => [name, dial.standard]));
  await page.getByLabel('Find a rule').fill('SNAP glitch');
  expect(await page.locator('.dial:visible label').allTextContents()).toEqual(['snapGlitch']);
  expect(await violationsIn(page, '#lab')).toEqual([]);

  await step(page, 60);
  const { y, height } = await page.locator('.plots').boundingBox();
  expect(y + height).toBeLessThan(viewport.height);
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

  await page.locator('[data-system=crystallization] circle').click({ force: true });
  expect(await page.locator('.details').textContent()).toContain('for conductionCell.charge');
  await page.getByLabel('System', { exact: true }).press('ArrowDown');
  const next = SYSTEMS[SYSTEMS.findIndex(({ name }) => name === 'crystallization') + 1];
  const shown = await page.locator('.details').textContent();
  expect([...next.reads, ...next.writes].filter((field) => !shown.includes(field.split('.')[1]))).toEqual([]);
  const lit = await page.$$eval('.tie.lit', (ties) => ties.map(({ dataset }) => [dataset.from, dataset.to]));
  expect(lit.length).toBeGreaterThanOrEqual(4);
  expect(lit.filter((ends) => !ends.includes(next.name))).toEqual([]);
});

test('what is exported is what was watched, with a quirk made here: by command, by link and by Import', async () => {
  const page = await lab('#seed=x&edition=2&shape=4x24');
  await type(page, 'Seed', 'tuning');
  await type(page, 'friction', '0.2');
  await page.getByLabel('Quirk of band 2').selectOption('heavy');
  await press(page, 'Make a quirk');
  await page.keyboard.type('Thin ice');
  await page.getByLabel('Bend a law').selectOption('hazeGathers');
  await press(page, 'Play it');
  await textOf(page, 'dialog > .fault').toContain('at least one law');
  await page.locator('dialog').getByLabel('hazeGathers', { exact: true }).fill('0.02');
  await press(page, 'Play it');
  const start = await stateIn(page);
  expect([start.quirks[2], start.quirks[3]].flat()).toEqual(expect.arrayContaining(['heavy', 'thin-ice']));

  await page.getByRole('combobox', { name: /^Bot/ }).selectOption('farmer');
  await press(page, 'Skip 600 ticks');
  const skipped = await stateIn(page);
  await page.keyboard.press('Space');
  expect((await stateIn(page)).tick).toBe(skipped.tick);
  const file = await exported(page, 'Export rules');
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ friction: 0.2, quirks: start.quirks });
  await textOf(page, '#lab code').toContain(`--ticks ${skipped.tick}`);
  expect((await endOfCommand(page, file)).hash).toBe(skipped.hash);

  await page.reload();
  await expect.poll(() => page.evaluate(() => window.octave?.state().hash)).toBe(start.hash);
  await page.evaluate(() => window.octave.act(['shove', 1, 0.4]));
  await step(page, 3);
  expect((await endOfCommand(page, await exported(page, 'Export run'))).hash).toBe(
    (await stateIn(page)).hash,
  );

  await page.goto(GAME);
  await page.locator('input[type=file]').first().setInputFiles(file);
  await expect.poll(async () => (await stateIn(page)).hash).toBe(start.hash);
});

test('a click asks about a cell and makes no move; stepping shows the tick system by system', async () => {
  const page = await lab('#seed=x&quirks=none');
  await step(page, 1);
  const column = (await stateIn(page)).cells[6].indexOf('..');
  await page.mouse.click(...(await pointIn(page, 6, column)));
  await textOf(page, '.inspector > p').toBe(`Tick 1: cell 6,${column} and its band`);
  await textOf(page, '.components').toContain('Cell.phasehaze');
  expect(await logIn(page)).toEqual([]);

  await press(page, 'Step system');
  await textOf(page, '.inspector > p').toContain('Tick 2, after spin');
  expect(await page.locator('.writes').textContent()).toMatch(/spinBand.position(?!.*matter)/);
  await press(page, 'Step system');
  const charge = Number((await stateIn(page)).charge[6][column].toPrecision(4));
  await textOf(page, '.writes').toMatch(new RegExp(`matterCell.charge[\\d.]+${charge}`));

  await page.getByLabel('Entities').selectOption('Tunnel');
  await textOf(page, '.components').toContain('Tunnel.thread25');
  await page.getByLabel('by click').uncheck();
  await page.mouse.click(...(await pointIn(page, 6, column)), { delay: 20 });
  await expect.poll(() => logIn(page)).toMatchObject([[2, 'weave', 6, column, expect.any(Number)]]);

  await step(page, 2);
  await press(page, 'History');
  await page.locator('.writes tr', { hasText: 'Cell.phase' }).getByRole('button', { name: 'Why?' }).click();
  await textOf(page, '.inspector > p').toMatch(/^It began with the move \["weave",6,.* at tick 2/);
});

test('a bad link or value is refused with its reason, and dials and quirks each go back', async () => {
  const page = await lab('#seed=x&quirks=absent@2');
  expect(await page.locator('#messages').textContent()).toContain('"absent" is not installed');
  const { seed, hash } = await stateIn(page);
  expect(seed).toBe('octave');
  for (const [name, text, reason] of [
    ['weight', '0', 'needs a number from 0.1'],
    ['snapGlitch', '2.5', 'needs a whole number'],
    ['friction', '', 'needs a number'],
  ]) {
    await type(page, name, text);
    expect(await faultOf(page, name)).toContain(reason);
  }
  await type(page, 'Shape', '3x48');
  expect(await faultOf(page, 'Shape')).toContain('from 4 to 11');
  const code = [{ name: 'x', law: 'X.', glyph: 'x', bends: { weight: '() => alert(1)' } }];
  await page.goto(`${GAME}?lab=1#seed=x&homemade=${encodeURIComponent(JSON.stringify(code))}`);
  await textOf(page, '#messages').toContain('must be a number');
  expect((await stateIn(page)).hash).toBe(hash);

  await type(page, 'friction', '0.2');
  await type(page, 'weight', '2');
  await page.getByLabel('Quirk of band 0').selectOption('dark');
  await press(page, 'Reset friction');
  expect(await rulesIn(page)).toMatchObject({ friction: EDITIONS[LATEST].rules.friction, weight: 2 });
  await press(page, 'Reset all');
  await press(page, 'As the seed deals');
  expect((await stateIn(page)).hash).toBe(hash);
});

test('a Lab game, played to its end, leaves the saved game alone', async () => {
  const page = await open('#seed=mine', { viewport, before: slowDisplay });
  await page.evaluate(() => window.octave.act(['shove', 1, 1]));
  await step(page, 10);
  await page.goto(`${GAME}?lab=1#seed=mine`);
  const stored = () => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const before = await stored();
  expect(await logIn(page)).toEqual([]);
  await step(page, 20);
  await page.evaluate(() => window.octave.act(['resign']));
  expect(await stored()).toBe(before);
  await page.goto(`${GAME}#seed=mine`);
  await expect.poll(() => logIn(page)).toEqual([[0, 'shove', 1, 1]]);
});

describe('a mod in the page', () => {
  test('bundled, it plays as on the command line, and the menu deals it', async () => {
    const out = join(scratchFolder(), 'modded.html');
    const tricky = scratchFile(
      'odd.js',
      `// </script> $& é\nexport default { name: 'odd', law: '<b>Odd</b>', glyph: '?', bends: { weight: 2 } };`,
    );
    const mods = ['--mod', 'docs/mods/tidal.js', '--mod', tricky];
    expect(octave('bundle', ...mods, '--out', out).status).toBe(0);
    const base = pathToFileURL(out).href;
    const page = await open('#seed=x&quirks=tidal@2,odd@3', { base, before: slowDisplay });
    await expect.poll(async () => (await stateIn(page)).seed).toBe('x');
    await step(page, 70);
    const flags = '--seed x --edition 1 --quirks tidal@2,odd@3 --ticks 70 --json'.split(' ');
    expect((await stateIn(page)).hash).toBe(JSON.parse(octave('sim', ...mods, ...flags).stdout).hash);

    await press(page, 'Menu');
    await press(page, 'More');
    await page.getByRole('button', { name: /^New world/ }).click();
    await expect.poll(async () => (await stateIn(page)).seed).not.toBe('x');
    expect(Object.values((await stateIn(page)).quirks)).toEqual(expect.arrayContaining(['odd', 'tidal']));
  });

  test('served, it reloads when its file changes, and says what is wrong with it', async () => {
    const source = (bends) => `export default { name: 'odd', law: 'Odd.', glyph: '?', bends: ${bends} };`;
    const mod = scratchFile('odd.js', source('{ weight: 2 }'));
    const server = spawn(process.execPath, ['dist/cli.js', 'serve', '--mod', mod, '--port', '0', '--json']);
    onTestFinished(() => server.kill());
    const { address } = JSON.parse(await once(server.stdout, 'data'));
    const page = await lab('#seed=x&quirks=odd@0', { base: address });
    await textOf(page, '.components').toContain('weight2');
    writeFileSync(mod, source('{ weight: 0 }'));
    await page.getByText('odd.js: "bends.weight" must be >=0.1').waitFor();
    writeFileSync(mod, source('{ weight: 3.5 }'));
    await page.locator('.components', { hasText: 'weight3.5' }).waitFor();
  });
});
