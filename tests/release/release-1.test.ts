import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as game from '../../src/index.ts';
import { octave } from '../support/cli.ts';
import { useChromium } from '../support/page.ts';
import { COMMANDS, LINKS, PROGRAMS, RECORDED } from './programs.js';

// The fixtures are what commit f4156f2 gave for programs.js. They are never made again.
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/release-1/${name}.json`, 'utf8'));
const released = fixture('results');

test('the library still has every export', () => {
  expect(Object.keys(game)).toEqual(expect.arrayContaining(released.exports));
});

test.each(Object.keys(PROGRAMS))('a program gives what it gave: %s', (name) => {
  expect(PROGRAMS[name](game)).toEqual(released.programs[name]);
});

test.each(COMMANDS.map((flags) => [flags]))('sim %j prints what it printed', (flags) => {
  const lines = octave('sim', ...flags, '--json')
    .stdout.trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(released.commands[flags.join(' ')]);
});

describe.each(Object.keys(RECORDED))('the recording %s', (name) => {
  const old = fixture(name);

  test('migrates to format 2 as Classic at 7×48, with all that it held', () => {
    const shape = { bands: 7, columns: 48, torsion: 3 };
    expect(game.recordingFrom(old)).toMatchObject({ ...old, format: 2, edition: 1, shape });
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

describe('the page', () => {
  const open = useChromium();

  test.each(LINKS)('%s opens the world that it opened', async (link) => {
    const page = await open(link, { viewport: { width: 320, height: 320 } });
    await page.waitForFunction(() => document.body.dataset.kind === 'scored');
    const { hash, calls } = await page.evaluate(() => {
      window.octave.step(100);
      return { hash: window.octave.state().hash, calls: Object.keys(window.octave) };
    });
    expect(hash).toBe(released.links[link]);
    expect(calls).toEqual(expect.arrayContaining(released.handle));
  });
});
