import { expect, test } from 'vitest';
import { after, inEachEdition } from '../support/board.ts';

inEachEdition(({ board, by }) => {
  test('moiré snaps on its eighth tick, and either side may win', () => {
    const winners = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const run = board({ 0: '15' }, { seed });
      expect(after(run, 7)).toEqual({ 0: '15' });
      winners.add(after(run, 1)[0]);
    }
    expect(winners).toEqual(new Set(['11', '55']));
  });

  test('a snap across a border leaves the two conductive', () => {
    const run = board({ 0: '0', 1: '0' }, { offsets: [3, 0, 0, 0, 0, 0, 0] });
    expect([
      { 0: '0', 1: '3' },
      { 0: '5', 1: '0' },
    ]).toContainEqual(after(run, 8));
  });

  test('moiré with no charge never snaps', () => {
    expect(after(board({ 0: '15' }, { charge: 0 }), 30)).toEqual({ 0: '15' });
  });

  test('a snap between runs of unequal length is tossed for, or goes to the longer', () => {
    const winners = Array.from({ length: 12 }, (_, seed) => after(board({ 0: '1115' }, { seed }), 8)[0]);
    expect(new Set(winners)).toEqual(new Set(by(['1111', '1155'], ['1111'])));
  });
});
