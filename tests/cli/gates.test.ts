import { expect, test } from 'vitest';
import { octave, scratchFile } from '../support/cli.ts';

const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('the quick gates give a line for each claim, and exit with 1 while docs/gates.md lists one as missed', () => {
  const { status, stdout } = octave('gates', '--quick', '--edition', '3', '--seeds', '1..3', '--json');
  const verdicts = lines(stdout).map(({ gate, met }) => [gate, met]);
  expect([status, verdicts.length]).toEqual([1, 10]);
  expect(Object.fromEntries(verdicts)).toMatchObject({
    alive: true,
    momentum: true,
    torsion: true,
    'total-motion': false,
  });
});

test('a missed gate exits with 1, and its worst world plays again by the command that it gives', () => {
  const rules = scratchFile('rules.json', { dissolutionWeave: 120 });
  const { status, stdout } = octave(
    'gates',
    '--only',
    'alive',
    '--seeds',
    '1..3',
    '--edition',
    '3',
    '--rules',
    rules,
    '--json',
  );
  const [{ met, worst }] = lines(stdout);
  expect([status, met]).toEqual([1, false]);
  const [, ...words] = worst[0].command.replaceAll('"', '').split(' ');
  const [again] = lines(octave(...words, '--json').stdout);
  expect(worst[0].note).toContain(`dissolved at tick ${again.tick},`);
});

test('for people, each figure stands beside its bar, and gates that hold exit with 0', () => {
  expect(octave('gates', '--only', 'torsion', '--seeds', '1..4', '--edition', '3')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/torsion .* 4 of 4 +≥ 4 +ok.*edition 3/s),
  });
});

test('a bot that is to do without turns makes none, and no new eye opens on it', () => {
  const flags = ['--edition', '3', '--seed', '1', '--bot', 'shover', '--ticks', '150', '--record', '-'];
  const recorded = (...more) => JSON.parse(octave('sim', ...flags, ...more).stdout);
  expect(recorded().actions).not.toEqual([]);
  expect(recorded('--without', 'turn')).toMatchObject({ actions: [], rules: { stillShear: 0 } });
});

test.each([
  [['--only', 'fun'], /no gate "fun"; there are: alive/],
  [['--seeds', '9..1'], /rising range/],
  [['--rules', 'no-such.json'], /no-such.json: cannot be read/],
])('%j is refused in one line', (args, message) => {
  const { status, stderr } = octave('gates', ...args);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
});
