import { execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { rows } from '../support/board.ts';
import { octave, scratchFile, scratchFolder } from '../support/cli.ts';
import { asInstalled, blocksIn, readersFolder } from '../support/manual.ts';
import { useChromium } from '../support/page.ts';

// Follows docs/quirks.md as a modder would, with the code and commands taken from the page itself.

const blocks = (kind) => blocksIn('docs/quirks.md', kind);
const [GLASS] = blocks('ts');
const [IN_TREE, OUTSIDE] = blocks('sh');
const hashIn = (output) => /hash (\w+)/.exec(output)[1];
const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Two charged cells in moiré, after four ticks of `command`. */
function moireAfterFour(command, ...flags) {
  const file = scratchFile('moire.json', { cells: rows({ 6: '04' }), weather: false });
  const { stdout } = command('sim', '--situation', file, '--ticks', '4', '--json', ...flags);
  return JSON.parse(stdout).cells[6].slice(0, 2);
}

describe('dropped into a copy of the tree', () => {
  const open = useChromium();
  const tree = mkdtempSync(join(tmpdir(), 'octave-'));
  const modded = (...args) =>
    spawnSync(process.execPath, ['dist/cli.js', ...args], { cwd: tree, encoding: 'utf8' });
  const drop = (source) => writeFileSync(join(tree, 'components/quirks/glass.ts'), source);

  beforeAll(() => {
    cpSync('.', tree, {
      recursive: true,
      filter: (path) => !/^(node_modules|dist|\.git|\.cache)$/.test(path),
    });
    symlinkSync(resolve('node_modules'), join(tree, 'node_modules'), 'junction');
    drop(GLASS);
    shell('npm run build', tree);
  });
  afterAll(() => rmSync(tree, { recursive: true, force: true }));

  test('Glass snaps at 4', () => {
    expect(moireAfterFour(modded, '--quirks', 'none')).toBe('04');
    expect(moireAfterFour(modded, '--quirks', 'glass@6')).toMatch(/00|44/);
  });

  test('it is in the commands, the page and the audit', () => {
    expect(shell(IN_TREE.trim().replaceAll('\n', ' && '), tree)).toContain('glass');
    expect(modded('sim', '--help').stdout).toContain('glass');
    expect(readFileSync(join(tree, 'dist/index.html'), 'utf8')).toContain('Moiré snaps at 4 here.');
    const { ok, quirks } = JSON.parse(modded('audit', '--json').stdout);
    expect(ok).toBe(true);
    expect(quirks.find(({ name }) => name === 'glass').feltBy).toContain('glitch');
  });

  test('the page marks its band, and the Lab offers it', async () => {
    const base = pathToFileURL(join(tree, 'dist/index.html')).href;
    const page = await open('?lab=1#seed=octave&quirks=glass@6', { base });
    await expect.poll(() => page.locator('#marks').textContent()).toContain('6△');
    expect(await page.getByLabel('Quirk of band 6').inputValue()).toBe('glass');
  });

  test('the shared checks take it in', () => {
    const report = shell('npx vitest run tests/quirks/every-quirk -t glass --reporter json', tree);
    expect(JSON.parse(report)).toMatchObject({ numPassedTests: 5, numFailedTests: 0 });
  });

  test('bare seeds and old saves keep their worlds; only a pool deals it', () => {
    const seeds = ['sim', '--seeds', '1..30', '--ticks', '5', '--json'];
    expect(modded(...seeds).stdout).toBe(octave(...seeds).stdout);
    expect(modded(...seeds, '--pool', 'all').stdout).toContain('glass');
    const save = join(scratchFolder(), 'run.json');
    const { stdout } = octave('sim', '--pool', 'all', '--ticks', '120', '--record', save);
    expect(hashIn(modded('replay', save).stdout)).toBe(hashIn(stdout));
  });

  test.each([
    [GLASS.replace('snapGlitch: 4', 'snapGlitch: 0'), blocks('text')[0]],
    [
      GLASS.replace('export default', 'export const glass ='),
      'octave-game: components/quirks/glass.ts: has no default export, which must be the quirk\n',
    ],
  ])('malformed, it gets one line (%#)', (source, line) => {
    drop(source);
    shell('npx vite build --ssr', tree);
    for (const args of [['sim'], ['audit'], ['--help']]) {
      expect(modded(...args)).toMatchObject({ status: 2, stderr: line });
    }
  });
});

describe('in a project of its own', () => {
  // A reader may have put Glass in this tree, and two quirks cannot share a name.
  const renamed = (code) => code.replace(/glass(?=['@])/g, 'own-glass');

  function project() {
    const folder = readersFolder();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(folder, 'glass.js'), renamed(GLASS).replace('../quirk.ts', 'octave-game'));
    writeFileSync(join(folder, 'play.js'), renamed(blocks('js')[0]));
    const [simulated, replayed] = renamed(OUTSIDE)
      .trim()
      .split('\n')
      .map((line) => shell(asInstalled(line), folder));
    return { folder, simulated, replayed };
  }

  test('--mod and the library play the same game', () => {
    const { folder, simulated, replayed } = project();
    expect(hashIn(replayed)).toBe(hashIn(simulated));
    expect(shell('node play.js', folder).trim()).toBe(hashIn(simulated));
    expect(moireAfterFour(octave, '--mod', join(folder, 'glass.js'), '--quirks', 'own-glass@6')).toMatch(
      /00|44/,
    );
  });

  test('the types take Glass, and refuse a law that does not exist', () => {
    const { folder } = project();
    const tsc = `node "${resolve('node_modules/typescript/bin/tsc')}" --noEmit --strict --checkJs --skipLibCheck --module nodenext play.js`;
    expect(shell(tsc, folder)).toBe('');
    const glass = join(folder, 'glass.js');
    writeFileSync(glass, readFileSync(glass, 'utf8').replace('snapGlitch', 'shatter'));
    expect(spawnSync(tsc, { cwd: folder, shell: true, encoding: 'utf8' }).stdout).toContain("'shatter'");
  });

  test('a run that needs it names it, and stays intact', () => {
    const save = join(project().folder, 'run.json');
    const before = readFileSync(save, 'utf8');
    const { status, stderr } = octave('replay', save);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^octave-game: the quirk "own-glass" is not installed[^\n]*\n$/);
    expect(readFileSync(save, 'utf8')).toBe(before);
  });
});
