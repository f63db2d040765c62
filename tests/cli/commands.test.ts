import '../../src/modes/modes.ts';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../src/cli/program.ts';
import { spellWorldFlags } from '../../src/cli/shared/world-flags.ts';
import { LATEST } from '../../src/engine/editions/editions.ts';
import helix from '../situations/helix.json';
import { octave, scratchFile, scratchFolder } from '../support/cli.ts';

const json = (...args) => JSON.parse(octave(...args, '--json').stdout);

test('sim prints a board for people, and the state for scripts', () => {
  const state = json('sim', '--seed', ' Octave', '--ticks', '40', '--quirks', 'Heavy@2, slick@5');
  expect(state).toMatchObject({
    seed: 'octave',
    tick: 40,
    outcome: 'playing',
    quirks: { 2: 'heavy', 5: 'slick' },
  });
  expect(state.charge.map((row) => row.length)).toEqual(Array(7).fill(48));
  const { stdout } = octave('sim', '--ticks', '40', '--quirks', 'heavy@2,slick@5');
  for (const shown of [...state.cells, state.hash]) expect(stdout).toContain(shown);
});

test('sim prints a line a seed, each as if it had run alone', () => {
  const lines = octave('sim', '--seeds', '4..6', '--ticks', '30', '--json').stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).seed)).toEqual(['4', '5', '6']);
  expect(JSON.parse(lines[2])).toEqual(json('sim', '--seed', '6', '--ticks', '30'));
});

test('a rules file changes only its own fields, on top of a situation’s', () => {
  const situation = scratchFile('short.json', { ...helix, charge: 0.1, rules: { voices: false } });
  const state = json('sim', '--situation', situation, '--rules', scratchFile('rules.json', { holdTicks: 3 }));
  expect(state).toMatchObject({ outcome: 'octave', tick: 3 });
});

test('a file reads the same as Windows saves it', () => {
  const windows = `\ufeff${JSON.stringify(helix, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  expect(json('sim', '--situation', scratchFile('helix.json', windows))).toEqual(
    json('sim', '--situation', 'tests/situations/helix.json'),
  );
});

test.each([
  ['little', (bytes) => bytes],
  ['big', (bytes) => bytes.swap16()],
])('a file in %s-endian UTF-16 keeps its accents', (_, ordered) => {
  const file = scratchFile('rules.json', ordered(Buffer.from('\ufeff{ "seed": "café" }', 'utf16le')));
  expect(json('sim', '--rules', file, '--ticks', '0').seed).toBe('café');
});

test.each([
  ['no file', [], null, LATEST],
  ['a file of dials', [], { friction: 0.1 }, LATEST],
  ['a file with a seed', [], { seed: 'kept' }, 1],
  ['a file with a seed, under another seed', ['--seed', 'other'], { seed: 'kept' }, 1],
  ['a file with a seed and an edition', [], { seed: 'kept', edition: 2 }, 2],
  ['a file with a seed, outranked', ['--edition', '2'], { seed: 'kept' }, 2],
  ['a file with a Descent’s seed', [], { seed: 'kept', descent: true }, 2],
  ['a file with a seed, played as a Descent', ['--descent'], { seed: 'kept' }, 2],
  ['a situation that names none', ['--situation', 'tests/situations/helix.json'], { friction: 0.1 }, 1],
])('the edition, given %s', (_, flags, file, edition) => {
  const rules = file ? ['--rules', scratchFile('rules.json', file)] : [];
  expect(octave('sim', '--ticks', '0', ...rules, ...flags).stdout).toContain(`, edition ${edition}, `);
});

test('replay agrees with a recording, and names the tick where a changed one parts from it', () => {
  const path = join(scratchFolder(), 'run.json');
  const state = json(
    'sim',
    '--ticks',
    '250',
    '--rules',
    scratchFile('r.json', { dissolutionWeave: 0 }),
    '--record',
    path,
  );
  expect(json('replay', path)).toEqual(state);
  const changed = { ...JSON.parse(readFileSync(path, 'utf8')), actions: [[150, 'turn', 1, 1]] };
  expect(octave('replay', scratchFile('changed.json', changed))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('desync at tick 200'),
  });
});

test('a list of seeds ends with a total, and one number is one seed', () => {
  const { stdout } = octave('sim', '--seeds', '1,2, 7', '--ticks', '3', '--bot', 'Weaver');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => line.split(' ')[0]),
  ).toEqual(['seed', '1', '2', '7', 'total:']);
  expect(stdout).toContain('0 of 3 won, 0 dissolved, 3 still playing');
  expect(json('sim', '--seeds', '5', '--ticks', '0').seed).toBe('5');
});

test('flags set the edition, the shape and single dials, or a Descent', () => {
  const flags =
    '--edition 2 --shape 5x32 --torsion 1 --set openingThread=77 --set variedOpenings=off --quirks heavy@4,dark@4 --ticks 0';
  expect(json('sim', ...flags.split(' '))).toMatchObject({
    edition: 2,
    shape: { bands: 5, columns: 32, torsion: 1 },
    thread: 77,
    quirks: { 4: ['dark', 'heavy'] },
  });
  expect(json('sim', '--descent', '--ticks', '5').descent).toMatchObject({ tunnel: 1, ticks: 5 });
});

const pipe = (line, input = '') =>
  execSync(line.replaceAll('octave-game', `"${process.execPath}" dist/cli.js`), {
    input,
    encoding: 'utf8',
    stdio: 'pipe',
  });

test('a Descent is played to its end, whether a flag or a rules file asks for it', () => {
  const state = json('sim', '--rules', scratchFile('descent.json', { descent: true }));
  expect(state).toMatchObject({ outcome: 'dissolved', hash: json('sim', '--descent').hash });
});

test('the command that repeats a world of a Descent is a Descent too', () => {
  expect(spellWorldFlags({ descent: true, set: ['wear=0'] }).slice(0, 2)).toEqual(['--descent', '--set']);
});

test('- is stdin and stdout, and rules may be typed with comments and a last comma', () => {
  const typed = '// richer\n{ "openingThread": 90, /* and no more */ }';
  const replayed = pipe(
    'octave-game sim --edition 1 --rules - --ticks 0 --record - | octave-game replay - --json',
    typed,
  );
  expect(JSON.parse(replayed).thread).toBe(90);
});

test('what sim prints loads as a situation', () => {
  const state = json('sim', '--edition', '2', '--shape', '4x24', '--ticks', '9');
  const { cells, charge, spin, shape, edition } = state;
  const loaded = JSON.parse(pipe('octave-game sim --situation - --ticks 0 --json', JSON.stringify(state)));
  expect(loaded).toMatchObject({ cells, charge, spin, shape, edition });
});

test('it stops when its reader has had enough', () => {
  // Played to the end, these would take hours.
  expect(pipe('octave-game sim --seeds 1..100000 --ticks 100 | head -2')).toMatch(/^seed .*\n1 .*\n$/);
});

test('--version is the package’s', () => {
  expect(octave('sim', '--version').stdout).toBe(octave('--version').stdout);
  expect(octave('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
});

test('dials lists each with its range, and the edition’s own value', () => {
  const [first] = octave('dials', 'FINE', 'shoves', '--edition', '2', '--json').stdout.split('\n');
  expect(JSON.parse(first)).toMatchObject({ name: 'fineShoves', min: false, max: true, standard: true });
});

test('a file that is read is never written over, by any name', async () => {
  const rules = scratchFile('keep.json', '{ "friction": 0.1 }');
  const alias = rules.replace('keep.json', './keep.json');
  await expect(runCommand(['sim', '--rules', rules, '--record', alias])).rejects.toThrow(
    'will not be written over',
  );
  const redirected = `node dist/cli.js sim --rules - --record "${rules}" < "${rules}"`;
  expect(() => execSync(redirected, { stdio: 'pipe' })).toThrow('will not be written over');
  expect(readFileSync(rules, 'utf8')).toBe('{ "friction": 0.1 }');
});

test.each([
  [['sim', '--tick', '3'], "unknown option '--tick' (Did you mean --ticks?)"],
  [['sim', '--shape', '3x48'], 'shape: "bands" must be a whole number from 4 to 11, not 3'],
])('%j is one line on stderr, and exits with 2', (args, line) => {
  expect(octave(...args)).toMatchObject({ status: 2, stdout: '', stderr: `octave-game: ${line}\n` });
});

const situation = (change) => ['sim', '--situation', { ...helix, ...change }];

test.each([
  [['fly'], 'no command "fly"'],
  [['help', 'simm'], 'did you mean "sim"?'],
  [['swep'], 'did you mean "sweep"?'],
  [['sim', '--seed', '--json'], '--seed needs a value'],
  [['sim', '--seeds', '1-5'], 'like 1..100'],
  [['sim', '--edition', '99'], '--edition'],
  [['sim', '--descent', '--shape', '5x32'], 'cannot be set in a Descent'],
  [['sim', '--set', 'fricton=1'], 'did you mean "friction"?'],
  [['sim', '--set', 'friction=9'], 'must be <=0.5'],
  [['sim', '--quirks', 'haevy@1'], 'did you mean "heavy"?'],
  [['sim', '--rules', { snapGlich: 1 }], 'did you mean "snapGlitch"?'],
  [['sim', '--rules', ['{\n  "friction": 0.1\n  "wear": 0\n}']], 'comma expected at line 3, column 3'],
  [['sim', '--rules', ['['.repeat(100_000)]], 'nested too deep'],
  [['sim', '--rules', [Buffer.from('{ "seed": "café" }', 'latin1')]], 'save it as UTF-8'],
  [['sim', '--rules', [Buffer.from('\ufeff{\ud800}', 'utf16le')]], 'save it as UTF-8'],
  [['sim', '--quirks', 'drak@1'], 'did you mean "dark"?'],
  [['sweep'], 'needs a dial and a range'],
  [['sweep', '--set', 'friction=0..1'], 'must be <=0.5'],
  [['sweep', '--set', 'wear=0,0.1', '--set', 'wear=0.2'], 'names wear twice'],
  [['sweep', '--set', 'wear=0,0.1', '--set', 'fray=0,0.1', '--set', 'weight=1,2'], 'one dial or two'],
  [['explain', 'tests/fixtures/format-1.json', '--tick', '999999'], '--tick must be'],
  [['explain', 'tests/fixtures/format-1.json', '--tick', '1', '--cell', '6,48'], 'the column of --cell'],
  [['sim', '--ticks', '1e3'], '--ticks must be a whole number'],
  [['sim', '--ticks', '-4'], '--ticks'],
  [['sim', '--seed', ' '], 'is empty'],
  [['sim', '--seeds', '9..1'], 'rising range'],
  [['sim', '--seed', 'a', '--seeds', '1..2'], 'only one of'],
  [['depth', 'heavy', '--edition', '2'], 'no bot searches'],
  [['sim', '--bot', 'toString'], 'no bot "toString"'],
  [['sim', '--quirks', 'heavy@7'], 'heavy@7'],
  [['sim', '--quirks', 'wavy@1'], '"wavy" is not installed'],
  [['sim', '--rules', 'no-such.json'], 'no such file'],
  [['sim', '--rules', { fricton: 1 }], '"fricton" is not a known field'],
  [['sim', '--rules', { friction: '0.1' }], '"friction" must be a number'],
  [['sim', '--rules', []], 'must be an object'],
  [['sim', '--rules', 'README.md'], 'not valid JSON'],
  [['sim', '--record', 'no/such/folder.json', '--ticks', '0'], 'cannot be written'],
  [situation({ cells: helix.cells.slice(1) }), '"cells" must have length 7'],
  [situation({ cells: helix.cells.with(2, 'x'.repeat(48)) }), '"cells.2" has "x" at column 0'],
  [situation({ offsets: [0, 0, 0, 0, 0, 0, 0] }), '"offsets" must sum to 3'],
  [situation({ spin: [0, 0, null, 0, 0, 0, 0] }), '"spin.2" must be a number'],
  [situation({ actions: [[0, 'weave', 1, 48, 0]] }), '"actions.0.3" must be <=47, not 48 (the column)'],
  [situation({ actions: [[0, 'dance']] }), '"actions.0.1"'],
  [['sim', '--mod', '-'], 'cannot come from stdin'],
  [['replay'], 'takes one file'],
])('bad input %# is refused with its cause', async (args, cause) => {
  // An object is a file's JSON, and a list of one is its text.
  const typed = args.map((arg) => (typeof arg === 'string' ? arg : scratchFile('input.json', arg[0] ?? arg)));
  await expect(runCommand(typed)).rejects.toMatchObject({
    name: 'BadInput',
    message: expect.stringContaining(cause),
  });
});

async function serve(...args) {
  const server = spawn(process.execPath, ['dist/cli.js', ...args]);
  onTestFinished(() => server.kill());
  const [line] = await once(server.stdout, 'data');
  return new URL(/http:\S+/.exec(String(line))[0]);
}

test('with no command it serves the game, and finds another port when its own is busy', async () => {
  const first = await serve();
  const second = await serve();
  expect(second.port).not.toBe(first.port);
  expect(await (await fetch(`${second}?test=1`)).text()).toBe(readFileSync('dist/index.html', 'utf8'));
  expect((await fetch(`${second}manifest.webmanifest`)).status).toBe(200);
  expect(octave('--port', first.port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is busy'),
  });
});
