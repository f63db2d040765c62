import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { drawBelow, streamFrom } from '../../../components/random.ts';
import { PACKED_LIMIT, pack, unpack } from '../../../src/engine/files/packed.ts';
import { recordingFrom, recordingOf, resume } from '../../../src/engine/files/recording.ts';
import { FILE_LIMIT, parseJson } from '../../../src/engine/input/json.ts';
import { advance, CHECK_INTERVAL, isOver, play } from '../../../src/engine/run/run.ts';
import { ACTION_LIMIT, TICK_LIMIT } from '../../../src/engine/setup/action.ts';
import { board } from '../../support/board.ts';
import { beginEndless, onFile } from './recording-runs.ts';

const small = onFile(beginEndless('small'));

test('a run ends at the last tick that a file can hold, and still loads', () => {
  const run = beginEndless('long');
  run.world.Tunnel.tick = TICK_LIMIT - 3;
  advance(run, 10);
  expect(resume(recordingFrom(onFile(run))).world.Tunnel).toMatchObject({
    tick: TICK_LIMIT,
    outcome: 'dissolved',
  });
});

test('a run ends at the last move that a file can hold, and still loads', () => {
  const run = beginEndless('busy');
  // All but the last few are only written down, which is much faster than making them.
  while (run.log.length < ACTION_LIMIT - 3) run.log.push([0, 'shove', 0, 1]);
  while (!isOver(run)) play(run, ['shove', 0, 1]);
  expect(play(run, ['shove', 0, 1])).toBe('over');
  expect(resume(recordingFrom(onFile(run))).log.length).toBe(ACTION_LIMIT);
});

test('a run at every limit at once fits the limit on a file', () => {
  const bytes = (value) => JSON.stringify(value).length + ','.length;
  const moves = 2 * ACTION_LIMIT * bytes([TICK_LIMIT, 'weave', 6, 47, 7]);
  const checks = (TICK_LIMIT / CHECK_INTERVAL) * bytes([TICK_LIMIT, small.hash, small.seal]);
  const ampleRest = 20 * bytes(onFile(board({})));
  expect(moves + checks + ampleRest).toBeLessThan(FILE_LIMIT);
});

test.each([
  ['ticks', { snapshot: { ...small.snapshot, tick: TICK_LIMIT + 1 } }, `must be <=${TICK_LIMIT}`],
  ['actions', { actions: Array(ACTION_LIMIT + 1).fill(null) }, `has over ${ACTION_LIMIT} actions`],
  ['checks', { checks: Array(TICK_LIMIT).fill(null) }, 'has over 10000 checks'],
])('too many %s are refused by their count', (_, change, cause) => {
  expect(() => recordingFrom({ ...small, ...change })).toThrow(cause);
});

test.each([
  ['wide', JSON.stringify({ cells: Array(100_000).fill(0) }), 'has over 50000 values'],
  ['deep', '['.repeat(100_000) + ']'.repeat(100_000), 'nested too deep'],
  ['long', `{"checks":[${'[],'.repeat(600_000)}`, 'has over 500000 checks'],
  ['long in one item', `{"checks":[[${'0,'.repeat(7_000_000)}`, 'too many actions and checks'],
  ['nested in a long list', `{"actions":[[${'[],'.repeat(100_000)}`, 'has over 50000 values'],
])('a file that is absurdly %s is refused before it is built', (_, text, cause) => {
  expect(() => parseJson(text, 'file')).toThrow(cause);
});

test('a key may come again in another object, but not in its own', () => {
  expect(parseJson('{ "a": { "a": 1 }, "b": [{ "a": 2 }, { "a": 3 }] }', 'file')).toHaveProperty('b.1.a', 3);
  expect(() => parseJson('{ "a": { "b": 1 },\n "\\u0061": 2 }', 'file')).toThrow(
    '"a" is given twice at line 2',
  );
});

test('no link can inflate past the limit on a file', async () => {
  const bomb = deflateSync(Buffer.alloc(FILE_LIMIT), { level: 9 }).toString('base64url');
  await expect(unpack(bomb)).rejects.toThrow(`longer than ${PACKED_LIMIT} characters`);
});

test('a run too long for a link gets none', async () => {
  const run = beginEndless('wordy');
  const stream = streamFrom('wordy');
  for (let made = 0; made < 40_000; made++)
    play(run, ['shove', drawBelow(stream, 7), drawBelow(stream, 2) || -1]);
  expect(await pack(recordingOf(run))).toBeNull();
});
