import { expect, test } from 'vitest';
import { cellAt } from '../../components/geometry.ts';
import { inwardLink, Link } from '../../components/links.ts';
import { advance } from '../../src/engine/run/run.ts';
import { after, chargeAt, charges, inEachEdition } from '../support/board.ts';

inEachEdition(({ board, by }) => {
  test.each([
    ['00', 0.68, 0.12],
    ['01', 0.75, 0.03],
    ['07', 0.75, 0.03],
    ['02', 0.8, 0],
  ])('cells %s, at 0.8 and 0, become %f and %f', (row, first, second) => {
    const run = board({ 0: row }, { charge: charges({ 0: [0.8, 0] }) });
    advance(run);
    expect([chargeAt(run, 0, 0), chargeAt(run, 0, 1)]).toEqual([
      expect.closeTo(first, 9),
      expect.closeTo(second, 9),
    ]);
  });

  test.each([
    ['5', 0.09, Link.Conductive],
    ['5', 0.1, Link.Strained],
    ['5', -0.29, Link.Strained],
    ['5', 0.3, Link.Moire],
    ['6', 0, Link.Strained],
    ['3', 0, Link.Moire],
    ['@', 2, Link.Conductive],
    ['|', 0, Link.None],
  ])('alignment 2, through an offset of 3, meets %s at slip %f', (inner, slip, link) => {
    const run = board(
      { 0: '2', 1: inner },
      { offsets: [3, 0, 0, 0, 0, 0, 0], spin: [0, slip, 0, 0, 0, 0, 0] },
    );
    expect(inwardLink(run.world, cellAt(run.world, 0, 0))).toBe(link);
  });

  test('every link acts on one snapshot', () => {
    const run = board({ 0: '000' }, { charge: charges({ 0: [0, 0.8, 0] }) });
    advance(run);
    expect([0, 1, 2].map((column) => chargeAt(run, 0, column).toFixed(6))).toEqual([
      '0.120000',
      '0.560000',
      '0.120000',
    ]);
  });

  test('strain unravels weave that has no charge left', () => {
    const run = board({ 0: '01' }, { charge: 0.02 });
    expect(after(run, 2)).toEqual({ 0: '01' });
    expect(after(run, 1)).toEqual({});
  });

  test('a storm gives to poorer weave and takes from none', () => {
    const run = board({ 0: '1@5' }, { charge: charges({ 0: [0.9, 0.51, 0.1] }) });
    advance(run);
    expect([0, 1, 2].map((column) => chargeAt(run, 0, column).toFixed(6))).toEqual([
      '0.900000',
      ...by(['0.440000', '0.160000'], ['0.431500', '0.158500']),
    ]);
  });
});
