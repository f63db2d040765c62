import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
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
  const changed = { ...JSON.parse(readFileSync(path, 'utf8')), actions: [[150, 'shove', 1, 1]] };
  expect(octave('replay', scratchFile('changed.json', changed))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('desync at tick 200'),
  });
});

const situation = (change) => ['sim', '--situation', { ...helix, ...change }];

test.each([
  [['fly'], 'no command "fly"'],
  [['sim', '--tick', '3'], '--tick'],
  [['sim', '--ticks', '1e3'], '--ticks must be a whole number'],
  [['sim', '--ticks', '-4'], '--ticks'],
  [['sim', '--seed', ' '], 'is empty'],
  [['sim', '--seeds', '9..1'], 'rising range'],
  [['sim', '--seed', 'a', '--seeds', '1..2'], 'only one of'],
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
  [situation({ actions: [[0, 'weave', 1, 48, 0]] }), '"actions.0.3" must be <=47'],
  [situation({ actions: [[0, 'dance']] }), '"actions.0.1"'],
  [['replay'], 'takes one file'],
])('%j is one line of bad input', (args, cause) => {
  const result = octave(
    ...args.map((arg) => (typeof arg === 'string' ? arg : scratchFile('input.json', arg))),
  );
  expect(result).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^octave-game: .+\n$/),
  });
  expect(result.stderr).toContain(cause);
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
  expect(octave('--port', first.port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is busy'),
  });
});
