import { expect, test } from 'vitest';
import { advance, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { after, inEachEdition, thirdBoard } from '../../support/board.ts';

inEachEdition(({ board }) => {
  function stateAfter(ticks, rows, more) {
    const run = board(rows, more);
    advance(run, ticks);
    return stateOf(run);
  }

  test('ivy lengthens its longest arc, turns back at what is in its way, and leaves a lone cell alone', () => {
    const { cells } = stateAfter(
      49,
      { 2: '5', 3: '...2222..6', 4: '333' },
      { quirks: { 2: 'ivy', 3: 'ivy' }, spin: [0, 0, 0, 0, 0, 0, 0], rules: { snapGlitch: 200 } },
    );
    expect(cells.slice(2, 5).map((row) => row.slice(0, 11))).toEqual([
      '5..........',
      '.222222226.',
      '333........',
    ]);
  });

  test('a wellspring charges its own cloth, unless that is frozen', () => {
    const { charge } = stateAfter(
      10,
      { 1: '0', 3: '0.........0' },
      { quirks: { 3: 'wellspring' }, lens: [3, 10] },
    );
    expect([charge[1][0], charge[3][0], charge[3][10]]).toEqual([0.4, expect.closeTo(0.418), 0.4]);
  });

  test('a dynamo charges its cloth only while it slips, and no faster past its limit', () => {
    const gains = [0, 1, 2].map((shoves) => {
      const run = board({ 3: '0' }, { quirks: { 3: 'dynamo' }, rules: { wear: 0 } });
      for (let made = 0; made < shoves; made++) play(run, ['shove', 3, 1]);
      advance(run);
      return stateOf(run).charge[3][0] - 0.4;
    });
    expect(gains).toEqual([0, expect.closeTo(0.02), expect.closeTo(0.02)]);
  });

  test('a tithe pays once for each storm born in its band, and for no other', () => {
    const { thread, earned, cells } = stateAfter(
      8,
      { 1: '0', 3: '0....0' },
      { quirks: { 3: 'tithe' }, charge: 1 },
    );
    expect([cells.join('').split('@').length - 1, thread, earned]).toEqual([3, 50, 50]);
  });
});

test('a crown’s scrap leads the voices on both sides, and is combed for nothing', () => {
  const rows = { 1: '22222222', 2: '.00', 3: '44444444' };
  const more = { offsets: [0, 0, 0, 0, 0, 0, 3], thread: 0 };
  const crowned = thirdBoard(rows, { ...more, quirks: { 2: 'crown' } });
  expect(play(crowned, ['comb', 2, 1, 1])).toBeNull();
  expect(after(crowned, 6)).toEqual({ 1: '11111111', 2: '.11', 3: '11111111' });
  expect(after(thirdBoard(rows, more), 6)).toMatchObject({ 1: '22222222', 2: '.22' });
});

test('a feather turns four columns a tick, and stops where it was sent', () => {
  const run = thirdBoard({}, { quirks: { 2: 'feather' }, turns: [[2, -10]] });
  const positions = [1, 1, 1, 1].map((ticks) => advance(run, ticks) ?? run.world.Band.position[2]);
  expect(positions).toEqual([-4, -8, -10, -10]);
});

test('one drop makes a full storm of an ember’s new cell', () => {
  const more = { thread: 10, springs: [{ band: 1, column: 0, until: 1 }], actions: [[0, 'weave', 2, 0, 0]] };
  expect(after(thirdBoard({}, { ...more, quirks: { 2: 'ember' } }), 20)).toEqual({ 2: '@' });
  expect(after(thirdBoard({}, more), 40)).toEqual({ 2: '0' });
});

test('a poppy frees a guarded run, and leaves a storm asleep', () => {
  const watchers = [
    [2, 3],
    [2, 21],
  ];
  const run = thirdBoard({ 2: '00000000............@' }, { watchers, quirks: { 2: 'poppy' } });
  expect(stateOf(run).watchers).toEqual([[2, 21]]);
});

test('a fountain starts clear of all weave, and outlasts the tunnel', () => {
  const run = thirdBoard({ 1: '0000', 4: '....0000' }, { quirks: { 2: 'fountain' } });
  expect(stateOf(run).springs).toEqual([{ band: 2, column: 8, from: 0, until: 999 }]);
});

test('a fountain that has no clear column starts over a voice', () => {
  const run = thirdBoard(
    { 3: `00.${'0'.repeat(44)}`, 4: `..0${'.'.repeat(44)}0` },
    { quirks: { 2: 'fountain' } },
  );
  expect(stateOf(run).springs).toEqual([{ band: 2, column: 3, from: 0, until: 999 }]);
});

test('where bands are turned, ivy makes a voice of a run of four in 17 ticks, and stops at twelve', () => {
  const run = thirdBoard({ 2: '0000' }, { quirks: { 2: 'ivy' } });
  advance(run, 17);
  expect(stateOf(run).cells[2]).toMatch(/^0{8,9}\./);
  advance(run, 40);
  expect(stateOf(run).cells[2]).toMatch(/^0{12}\.+$/);
});

test('a storm in an ember band does not treble a voice’s pay', () => {
  const earned = (quirks) => {
    const run = thirdBoard({ 2: '@', 3: '00000000' }, { charge: 0.5, quirks });
    advance(run);
    return stateOf(run).earned;
  };
  expect([earned({}), earned({ 2: 'ember' })]).toEqual([6, 2]);
});
