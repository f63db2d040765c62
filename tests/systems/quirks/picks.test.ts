import { expect, test } from 'vitest';
import { advance, play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { inEachEdition } from '../../support/board.ts';

inEachEdition(({ board }) => {
  function after(ticks, rows, more) {
    const run = board(rows, more);
    advance(run, ticks);
    return stateOf(run);
  }

  test('ivy lengthens its longest arc, turns back at what is in its way, and leaves a lone cell alone', () => {
    const { cells } = after(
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
    const { charge } = after(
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
    const { thread, earned, cells } = after(
      8,
      { 1: '0', 3: '0....0' },
      { quirks: { 3: 'tithe' }, charge: 1 },
    );
    expect([cells.join('').split('@').length - 1, thread, earned]).toEqual([3, 50, 50]);
  });
});
