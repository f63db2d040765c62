import { expect, test } from 'vitest';
import { play } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { hashOf } from '../../../src/engine/snapshot/snapshot.ts';
import { after, chargeAt, inEachEdition } from '../../support/board.ts';

inEachEdition(({ board, by }) => {
  const scene = (thread) => board({ 0: '.|!7@', 3: '0' }, { thread, watchers: [[3, 0]] });

  test.each([
    [['weave', 0, 0, 4], '4|!7@', ...by([2, 0.25], [5, 0.4])],
    [['weave', 0, 1, 4], '.4!7@', ...by([3, 0.55], [5, 0.7])],
    [['weave', 0, 2, 4], '.|47@', ...by([3, 0.85], [5, 0.75])],
    [['comb', 0, 3, 1], '.|!0@', 1, 0.4],
    [['comb', 0, 3, -1], '.|!6@', 1, 0.4],
  ])('%j gives %s for %i thread', (action, row, cost, charge) => {
    const run = scene(cost);
    expect(play(run, action)).toBeNull();
    expect(after(run, 0)[0]).toBe(row);
    expect(chargeAt(run, 0, action[2])).toBeCloseTo(charge);
    expect([run.world.Tunnel.thread, run.log]).toEqual([0, [[0, ...action]]]);
  });

  test.each([
    [['weave', 0, 0, 4], by(1, 4), 'thread'],
    [['weave', 0, 1, 4], by(2, 4), 'thread'],
    [['weave', 0, 3, 4], 9, 'woven'],
    [['weave', 0, 4, 4], 9, 'storm'],
    [['weave', 3, 1, 4], 9, 'frozen'],
    [['comb', 3, 0, 1], 9, 'frozen'],
    [['comb', 0, 0, 1], 9, 'not-weave'],
    [['lens', 0, 0], 0, 'thread'],
    [['lens'], 9, 'lens-unmoved'],
  ])('%j with %i thread is refused (%s), and leaves no trace', (action, thread, refusal) => {
    const run = scene(thread);
    const before = hashOf(run.world);
    expect(play(run, action)).toBe(refusal);
    expect([hashOf(run.world), run.log]).toEqual([before, []]);
  });

  test('with no thread, the player can still shove and lift the Lens', () => {
    const run = board({}, { thread: 1 });
    expect([play(run, ['lens', 2, 2]), play(run, ['shove', 1, -1])]).toEqual([null, null]);
    expect(stateOf(run)).toMatchObject({ thread: 0, frozen: 9, spin: [0, -0.5, 0, 0, 0, 0, 0] });
    expect(play(run, ['lens'])).toBeNull();
    expect(stateOf(run)).toMatchObject({ thread: 0, frozen: 0 });
  });

  test('nothing can be done once the player has given up', () => {
    const run = scene(9);
    play(run, ['resign']);
    expect([run.world.Tunnel.outcome, play(run, ['shove', 0, 1])]).toEqual(['dissolved', 'over']);
  });

  test('a situation makes its own moves on their ticks, and skips those that are refused', () => {
    const actions = [
      [2, 'weave', 1, 1, 6],
      [0, 'comb', 1, 1, 1],
      [0, 'weave', 1, 0, 6],
    ];
    const run = board({}, { thread: by(4, 10), actions });
    expect([after(run, 0), after(run, 1), after(run, 1)]).toEqual([{ 1: '6' }, { 1: '6' }, { 1: '66' }]);
  });
});
