import { describe, expect, test } from 'vitest';
import { cellAt } from '../../../components/geometry.ts';
import { shear } from '../../../components/momentum.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { conductingAlignment } from '../../../src/players/insight/brush.ts';
import { Input } from '../../../src/ui/input/input.ts';
import { Session } from '../../../src/ui/session/session.ts';
import { after, board } from '../../support/board.ts';

function table(byBand, more = {}) {
  const run = board(byBand, { thread: 50, ...more });
  const session = new Session(run);
  session.open(run, { kind: 'practice', clock: 'paused' });
  const input = new Input(session);
  const row = (band, from, to = from) =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, step) =>
      cellAt(run.world, band, from + step * Math.sign(to - from)),
    );
  return { run, session, input, row, world: run.world };
}

test.each([
  ['a side neighbour', { 1: '4' }, 4],
  ['the longer of two rows', { 1: '4.66' }, 6],
  ['the cell outside, through the offset', { 0: '.7' }, 1],
  ['the cell inside, back through the offset', { 2: '.0' }, 7],
  ['its own band before another', { 0: '.7', 1: '4', 2: '.2' }, 4],
  ['the nearest weave in its band', { 1: '.....3......5' }, 3],
  ['weave two borders out', { 6: '.........5' }, 7],
  ['an arc inside, and not a stray outside', { 0: '.7', 2: '44444' }, 3],
  ['an arc just along its band, and not a stray outside', { 0: '.7', 1: '...555555' }, 5],
])('the brush conducts with %s', (_, cells, alignment) => {
  const { world } = board(cells, { offsets: [2, 1, 0, 0, 0, 0, 0] });
  expect(conductingAlignment(world, cellAt(world, 1, 1))).toBe(alignment);
});

describe('weaving', () => {
  test('a drag carries on the cloth that it starts on, even toward a longer row', () => {
    const { world, row } = table({ 1: '44..66666' });
    expect([
      conductingAlignment(world, ...row(1, 1, 3)),
      conductingAlignment(world, ...row(1, 2, 3)),
    ]).toEqual([4, 6]);
  });

  test('a drag that outruns the thread shows the cells that it will buy', () => {
    const { input, row, run } = table({}, { thread: 24 });
    const stroke = { tool: 'weave', cells: row(3, 0, 14) };
    expect(input.plan(stroke)).toMatchObject({
      cells: row(3, 0, 11),
      cost: 24,
      unpaid: row(3, 12, 14),
      refusal: null,
    });
    input.commit(stroke);
    expect(after(run, 0)).toEqual({ 3: '0'.repeat(12) });
  });

  test.each([
    ['away from it', 6, 13],
    ['toward it, from beside the stray', 13, 6],
  ])('an arc is extended in its own alignment, dragging %s', (_, from, to) => {
    const { input, row, run } = table({ 2: '.............7', 3: '222222' });
    input.commit({ tool: 'weave', cells: row(3, from, to) });
    expect(after(run, 0)[3]).toBe('2'.repeat(14));
  });

  test('a stroke that steps inward conducts across the border', () => {
    const { input, row, run } = table({ 1: '44' }, { offsets: [0, 2, 1, 0, 0, 0, 0] });
    input.commit({ tool: 'weave', cells: [...row(1, 2, 3), ...row(2, 3, 5), ...row(3, 5)] });
    expect(after(run, 0)).toEqual({ 1: '4444', 2: '...666', 3: '.....7' });
  });
});

describe('combing', () => {
  test.each([
    ['222313122', 3, 6, '222222222', 4],
    ['222313122', 6, 3, '222222222', 4],
    ['231312', 1, 4, '222222', 4],
    ['222313122', 0, 8, '222222222', 4],
    ['5222263', 1, 6, '5222222', 5],
  ])('a comb dragged over %s from %i to %i leaves %s', (cells, from, to, combed, cost) => {
    const { input, row, run, world } = table({ 3: cells });
    input.commit({ tool: 'comb', cells: row(3, from, to) });
    expect([after(run, 0)[3], 50 - world.Tunnel.thread]).toEqual([combed, cost]);
  });

  test.each([
    ['2222222255555555555', 7, '2222222255555555555'],
    ['2222222255555555555', 8, '2222222255555555555'],
    ['5525', 2, '5555'],
    ['..3', 2, '..3'],
  ])('a click on %s at %i leaves %s', (cells, column, left) => {
    const { input, row, run } = table({ 3: cells });
    input.commit(input.click(row(3, column)[0]));
    expect(after(run, 0)[3]).toBe(left);
  });

  test('a cell is combed all the way or not at all', () => {
    const { input, row } = table({ 3: '5525' }, { thread: 2 });
    expect(input.plan(input.click(row(3, 2)[0]))).toMatchObject({
      actions: [],
      refusal: 'thread',
      unpaidCost: 3,
    });
  });
});

describe.each([1, 2])('steering in edition %i', (edition) => {
  test.each([1, -1])('a nudge of %i leaves a band one column on from both its neighbours', (turn) => {
    const { input, session, row, world, run } = table({}, { edition });
    input.commit({ tool: 'nudge', cells: row(3, 0), turn });
    session.step(12);
    expect([world.Band.shift[2], world.Band.shift[3]]).toEqual([(48 - turn) % 48, (48 + turn) % 48]);
    expect(run.log.every(([, verb, band]) => verb === 'shove' && band === 3)).toBe(true);
    expect(shear(world, 3)).toBeLessThan(0.1);
  });

  test('a match brings a band to the pace of its neighbours, and a second does nothing', () => {
    const { input, row, world } = table({}, { edition, spin: [0, 0, 0.1, 1.32, 0.1, 0, 0] });
    const stroke = { tool: 'match', cells: row(3, 0) };
    input.commit(stroke);
    expect(world.Band.spin[3]).toBeCloseTo(edition === 1 ? 0.32 : 0.12);
    expect(input.plan(stroke).refusal).toBe('matched');
  });

  test('a click on an eye closes it for nothing, and leaves the bands where they were', () => {
    const { input, session, row, world, run } = table({}, { edition, watchers: [[3, 4]] });
    input.commit(input.click(row(3, 4)[0]));
    session.step(12);
    expect(stateOf(run)).toMatchObject({ watchers: [], thread: 50 });
    expect([...world.Band.shift]).toEqual([0, 0, 0, 0, 0, 0, 3]);
    expect(run.log.map(([tick, verb]) => [tick, verb])).toEqual([
      [0, 'shove'],
      [1, 'shove'],
    ]);
  });

  test('a shove has the strength asked for, where the rules allow it', () => {
    const { input, row } = table({}, { edition });
    const { actions } = input.plan({ tool: 'shove', cells: row(3, 0), turn: -1, strength: 2 });
    expect(actions).toEqual([['shove', 3, edition === 1 ? -1 : -0.4]]);
  });
});

test('an eye is closed by the band that carries the fewest links', () => {
  const { input, row } = table({ 2: '00000', 3: '00000' }, { watchers: [[3, 20]] });
  expect(input.plan(input.click(row(3, 20)[0])).actions[0][1]).toBe(4);
});
