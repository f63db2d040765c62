import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FORMAT } from '../../src/engine/files/format.ts';
import * as game from '../../src/index.ts';
import { octave } from '../support/cli.ts';

// The fixtures are what commit f4156f2, the first release, wrote. They are never made again.
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/release-1/${name}.json`, 'utf8'));
const released = fixture('results');

test('the library still has every export but those that the changelog names', () => {
  const gone = released.exports.filter((name) => !(name in game));
  expect(gone).toEqual(['BANDS', 'COLUMNS', 'quirkOf']);
  for (const name of gone) expect(readFileSync('CHANGELOG.md', 'utf8')).toContain(`\`${name}\``);
});

// Bots may play Classic differently than they did, so their games are no part of the promise.
const unattended = Object.keys(released.commands).filter((line) => !line.includes('--bot'));

test.each(unattended)('sim %s, in edition 1, prints what it printed', (line) => {
  const flags = line.split(/ ?(--\w+) /).slice(1);
  const states = octave('sim', ...flags, '--edition', '1', '--json')
    .stdout.trim()
    .split('\n');
  expect(states.map((state) => JSON.parse(state))).toMatchObject(released.commands[line]);
});

describe.each(['board', 'placed'])('the recording %s', (name) => {
  const old = fixture(name);

  test('migrates as Classic at 7×48, with all that it held', () => {
    const shape = { bands: 7, columns: 48, torsion: 3 };
    expect(game.recordingFrom(old)).toMatchObject({ ...old, format: FORMAT, edition: 1, shape });
  });

  test('resumes and replays, checked first or not, to the same seal', () => {
    for (const recording of [old, game.recordingFrom(old)]) {
      for (const open of [game.resume, game.replay])
        expect(game.recordingOf(open(recording)).seal).toBe(old.seal);
    }
  });

  test('is not made sound by migrating, if it was damaged', () => {
    const damaged = { ...old, snapshot: { ...old.snapshot, thread: 9999 } };
    expect(() => game.resume(game.recordingFrom(damaged))).toThrow('has changed since it was saved');
  });
});
