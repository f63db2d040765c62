import { execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { octave, scratchFolder } from '../support/cli.ts';
import { blocksIn } from '../support/manual.ts';
import { useChromium } from '../support/page.ts';

// The Glass of docs/quirks.md, dropped into a copy of the tree as a .js file.

const GLASS = blocksIn('docs/quirks.md', 'js')[0].replace('octave-game', '../quirk.ts');
const open = useChromium();
const tree = mkdtempSync(join(tmpdir(), 'octave-'));
const shell = (command) => execSync(command, { cwd: tree, encoding: 'utf8', stdio: 'pipe' });
const modded = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { cwd: tree, encoding: 'utf8' });
const drop = (source) => writeFileSync(join(tree, 'components/quirks/glass.js'), source);
const hashIn = (output) => /hash (\w+)/.exec(output)[1];

beforeAll(() => {
  cpSync('.', tree, { recursive: true, filter: (path) => !/^(node_modules|dist|\.git|\.cache)$/.test(path) });
  symlinkSync(resolve('node_modules'), join(tree, 'node_modules'), 'junction');
  drop(GLASS);
  shell('npm run build');
});
afterAll(() => rmSync(tree, { recursive: true, force: true }));

test('it is in the commands and the audit', () => {
  expect(modded('sim', '--quirks', 'glass@6', '--ticks', '5').stdout).toContain('glass');
  expect(modded('sim', '--help').stdout).toContain('glass');
  const { ok, quirks } = JSON.parse(modded('audit', '--json').stdout);
  expect(ok).toBe(true);
  expect(quirks.find(({ name }) => name === 'glass').feltBy).toContain('glitch');
});

test('the page marks its band, and the Lab offers it', async () => {
  const base = pathToFileURL(join(tree, 'dist/index.html')).href;
  const page = await open('?lab=1#seed=octave&quirks=glass@6', { base });
  await expect.poll(() => page.locator('#marks').textContent()).toContain('△');
  expect(await page.getByLabel('Quirk of band 6').inputValue()).toBe('glass');
});

test('the shared checks take it in', () => {
  const report = shell('npx vitest run tests/fuzz/every-quirk -t glass --reporter json');
  expect(JSON.parse(report)).toMatchObject({ numPassedTests: 5, numFailedTests: 0 });
});

test('bare seeds and old saves keep their worlds; only a pool deals it', () => {
  const seeds = ['sim', '--seeds', '1..30', '--ticks', '5', '--json'];
  expect(modded(...seeds).stdout).toBe(octave(...seeds).stdout);
  expect(modded(...seeds, '--pool', 'all', '--set', 'quirkCount=7').stdout).toContain('glass');
  const save = join(scratchFolder(), 'run.json');
  const { stdout } = octave('sim', '--pool', 'all', '--ticks', '120', '--record', save);
  expect(hashIn(modded('replay', save).stdout)).toBe(hashIn(stdout));
});

test.each([
  [GLASS.replace('snapGlitch: 4', 'snapGlitch: 0'), '"bends.snapGlitch" must be >=1, not 0'],
  [GLASS.replace('export default', 'export const glass ='), 'has no default export'],
])('malformed, it fails the build by name (%#)', (source, fault) => {
  drop(source);
  expect(() => shell('npx vite build --ssr')).toThrow(`components/quirks/glass.js: ${fault}`);
});
