import { execSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { rows } from '../support/board.ts';
import { octave, scratchFile } from '../support/cli.ts';
import { asInstalled, blocksIn, readersFolder } from '../support/manual.ts';

// Follows docs/quirks.md as a modder would, with the code and commands taken from the page itself.

// A reader may have put Glass in this tree, and two quirks cannot share a name.
const blocks = (kind) =>
  blocksIn('docs/quirks.md', kind).map((code) => code.replace(/glass(?=['@])/g, 'own-glass'));
const [GLASS, PLAY] = blocks('js');
const hashIn = (output) => /hash (\w+)/.exec(output)[1];
const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

function project(glass = GLASS) {
  const folder = readersFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'glass.js'), glass);
  writeFileSync(join(folder, 'play.mjs'), PLAY);
  return folder;
}

test('the commands and the library play one game, and without the mod its run is named and left intact', () => {
  const folder = project();
  const lines = blocks('sh')[0].trim().split('\n');
  const [simulated, replayed] = lines.map((line) => shell(asInstalled(line), folder));
  expect([hashIn(replayed), shell('node play.mjs', folder).trim()]).toEqual([
    hashIn(simulated),
    hashIn(simulated),
  ]);
  expect(readFileSync(join(folder, 'glass.html'), 'utf8')).toContain('Moiré snaps at 4 here.');

  const save = join(folder, 'run.json');
  const before = readFileSync(save, 'utf8');
  const { status, stderr } = octave('replay', save);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^octave-game: the quirk "own-glass" is not installed[^\n]*\n$/);
  expect(readFileSync(save, 'utf8')).toBe(before);
});

test('Glass snaps at 4, from a folder with no package in it', () => {
  const moire = scratchFile('moire.json', { cells: rows({ 6: '04', 2: '04' }), weather: false });
  const flags = [
    '--mod',
    scratchFile('glass.js', GLASS),
    '--quirks',
    'own-glass@6',
    '--ticks',
    '4',
    '--json',
  ];
  const { stdout, stderr } = octave('sim', '--situation', moire, ...flags);
  const { cells } = JSON.parse(stdout);
  expect([cells[2].slice(0, 2), cells[6].slice(0, 2), stderr]).toEqual([
    '04',
    expect.stringMatching(/00|44/),
    '',
  ]);
});

test('malformed, it gets the line that the page shows', () => {
  const cwd = project(GLASS.replace('snapGlitch: 4', 'snapGlitch: 0'));
  const result = spawnSync(asInstalled('octave-game sim --mod glass.js'), {
    cwd,
    shell: true,
    encoding: 'utf8',
  });
  expect(result).toMatchObject({ status: 2, stderr: blocks('text')[0] });
});

test('the types take Glass and the examples, and refuse a law that does not exist', () => {
  const cwd = project();
  writeFileSync(join(cwd, 'wrong.js'), GLASS.replace('snapGlitch', 'shatter'));
  const examples = readdirSync('docs/mods');
  for (const file of examples) writeFileSync(join(cwd, file), readFileSync(`docs/mods/${file}`));
  const flags = '--noEmit --strict --checkJs --skipLibCheck --module nodenext play.mjs wrong.js'.split(' ');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, ...flags, ...examples], { cwd, encoding: 'utf8' });
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^wrong.js.*'shatter'/)]);
});
