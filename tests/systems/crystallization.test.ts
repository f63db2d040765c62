import { expect, test } from 'vitest';
import { advance } from '../../src/engine/run/run.ts';
import { chargeAt, inEachEdition } from '../support/board.ts';

inEachEdition(({ board, by }) => {
  test.each([
    ['seven cells', '3333333', 0],
    ['eight cells', '33333333', 1],
    ['sixteen cells', '3'.repeat(16), 2],
    ['a strained link in the middle', '33334444', 0],
    ['an arc across column 47', `3333${'.'.repeat(40)}3333`, 1],
    ['all but one cell', '3'.repeat(47), by(5, 6)],
    ['a ring', '3'.repeat(48), by(24, 12)],
  ])('%s: %s pays %i', (_, row, thread) => {
    const run = board({ 4: row }, { charge: 0.6 });
    advance(run);
    expect(run.world.Tunnel).toMatchObject({ thread, earned: thread });
  });

  test.each([
    ['at its end', { 4: '33333333@' }, {}, 4],
    ['above it', { 3: '..@', 4: '33333333' }, {}, 4],
    ['below it', { 4: '33333333', 5: '.......@' }, {}, 4],
    ['a cell away', { 4: '33333333.@' }, {}, 1],
    ['frozen', { 3: '..@', 4: '33333333' }, { lens: [2, 2] }, 1],
  ])('with a storm %s, eight cells pay their due', (_, cells, more, thread) => {
    const run = board(cells, { charge: 0.6, ...more });
    advance(run);
    expect(run.world.Tunnel.thread).toBe(thread);
  });

  test('an arc pays until it has drained below a half', () => {
    const run = board({ 4: '33333333' }, { charge: 0.7 });
    advance(run, 10);
    expect(run.world.Tunnel.thread).toBe(3);
    expect(chargeAt(run, 4, 0)).toBeCloseTo(0.4);
  });

  test('only a ring leaves a monument', () => {
    const run = board({ 1: '3'.repeat(47), 4: '3'.repeat(48) }, { charge: 0.5 });
    advance(run, 3);
    expect([...run.world.Band.rings]).toEqual([0, 0, 0, 0, 1, 0, 0]);
  });

  test('an arc with one dim cell pays only where arcs have one charge', () => {
    const run = board({ 4: '33333333' }, { charge: 0.7, charges: [[4, 3, 0.1]] });
    advance(run);
    expect(run.world.Tunnel.thread).toBe(by(0, 1));
  });

  test('another voice on its chain adds to an arc’s pay only where there is resonance', () => {
    const run = board({ 3: '33333333', 4: '.......33333333' }, { charge: 0.4, charges: [[4, 7, 0.7, 8]] });
    advance(run);
    expect(run.world.Tunnel.thread).toBe(by(1, 2));
  });
});
