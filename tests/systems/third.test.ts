import { describe, expect, test } from 'vitest';
import { watchers } from '../../components/world.ts';
import { advance, play } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { after, board, chargeAt, thirdBoard } from '../support/board.ts';

const spring = (band, column, more = {}) => ({ band, column, ...more });
const positions = (run) => [...run.world.Band.position];

/** The first tick, up to `limit`, with news of this kind. */
function tickOf(run, kind, limit = 100) {
  while (run.world.Tunnel.tick < limit && run.world.Tunnel.outcome === 'playing') {
    advance(run);
    if (run.world.news.some((news) => news.kind === kind)) return run.world.Tunnel.tick;
  }
  return null;
}

describe('a turn', () => {
  test('moves one band a column a tick, while the rest queue', () => {
    const run = thirdBoard({});
    play(run, ['turn', 2, 3]);
    play(run, ['turn', 0, -2]);
    advance(run, 2);
    expect(stateOf(run).turns).toEqual([
      [2, 1],
      [0, -2],
    ]);
    advance(run, 10);
    expect([positions(run), stateOf(run).turns]).toEqual([[-2, 0, 3, 0, 0, 0, 0], []]);
  });

  test('is called off by a turn of nothing, and stops on a whole column', () => {
    const run = thirdBoard(
      {},
      {
        quirks: { 2: 'heavy' },
        turns: [
          [2, -5],
          [1, 1],
          [2, 9],
        ],
      },
    );
    advance(run, 3);
    expect(play(run, ['turn', 2, 0])).toBeNull();
    advance(run, 20);
    expect(positions(run)).toEqual([0, 1, -2, 0, 0, 0, 0]);
  });

  test('is never refused, however long the queue', () => {
    const run = thirdBoard({});
    for (let made = 0; made < 210; made++) expect(play(run, ['turn', made % 7, 1])).toBeNull();
    advance(run, 210);
    expect(positions(run)).toEqual(Array(7).fill(30));
  });

  test('takes the place of the shove, which earlier editions keep', () => {
    expect(play(thirdBoard({}), ['shove', 1, 1])).toBe('no-such-move');
    expect(play(board({}, { edition: 2 }), ['turn', 1, 1])).toBe('no-such-move');
  });

  test.each([
    ['heavy', 6, 12],
    ['slick', 7, 4],
    ['retrograde', 6, 18],
    ['retrograde', -6, 6],
  ])('of a %s band by %i takes %i ticks', (quirk, columns, ticks) => {
    const run = thirdBoard({}, { quirks: { 3: quirk }, turns: [[3, columns]] });
    advance(run, ticks - 1);
    expect(positions(run)[3]).not.toBe(columns);
    advance(run);
    expect(positions(run)[3]).toBe(columns);
  });

  test('wears the cloth beside it, and no other', () => {
    const run = thirdBoard({ 2: '000', 5: '000' }, { turns: [[1, 20]] });
    advance(run, 20);
    expect(chargeAt(run, 2, 0)).toBeLessThan(0.43);
    expect(chargeAt(run, 5, 0)).toBeCloseTo(0.45);
  });
});

describe('a spring', () => {
  test('drops every other tick, from its first to its last', () => {
    const run = thirdBoard({}, { springs: [spring(0, 1, { from: 2, until: 7 })] });
    expect(after(run, 2)).toEqual({});
    expect(after(run, 7)).toEqual({ 2: '.|', 4: '.|', 6: '.|' });
    expect(stateOf(run).springs).toEqual([]);
  });

  test('rides its band', () => {
    const caught = (turns) =>
      tickOf(thirdBoard({ 3: '.....00000000' }, { springs: [spring(1, 0)], turns }), 'arc');
    expect([caught([]), caught([[1, 5]]) !== null]).toEqual([null, true]);
  });

  test('is announced 18 ticks ahead, one every 9', () => {
    const run = thirdBoard({}, { weather: true });
    advance(run, 24);
    expect(stateOf(run).springs).toMatchObject([
      { from: 27, until: 63 },
      { from: 36, until: 72 },
    ]);
  });

  test('earns three thread in four ticks on a voice, and double in a Brittle band', () => {
    const earned = (quirks) => {
      const run = thirdBoard({ 3: '00000000' }, { springs: [spring(1, 2, { until: 80 })], quirks });
      advance(run, 90);
      return run.world.Tunnel.earned;
    };
    expect([earned({}), earned({ 3: 'brittle' })]).toEqual([60, 120]);
  });

  test('makes one storm of a short run, where it lands', () => {
    const run = thirdBoard({ 3: '0000' }, { springs: [spring(2, 1, { until: 24 })] });
    expect(after(run, 30)).toEqual({ 3: '0@00' });
  });

  test.each([
    ['0', 6],
    ['00', 12],
    ['000000', 24],
  ])('makes of %s a storm that lasts %i ticks', (row, ticks) => {
    const run = thirdBoard({ 3: row }, { springs: [spring(2, 0)] });
    const born = tickOf(run, 'storm');
    expect(tickOf(run, 'spent') - born).toBe(ticks);
  });

  test('that nothing catches comes round as torrent, and tears a cell at its third drop', () => {
    const run = thirdBoard({ 1: '00000000', 3: '00000000' }, { springs: [spring(5, 1, { until: 14 })] });
    const struck = tickOf(run, 'bitten');
    expect(tickOf(run, 'unravelled') - struck).toBe(4);
    expect(after(run, 20)).toEqual({ 1: '0000.000', 3: '0000.000' });
  });

  test('as torrent tears Brittle weave sooner, and none that only sweeps under it', () => {
    const torn = (more) =>
      tickOf(thirdBoard({ 1: '00000000' }, { springs: [spring(5, 1)], ...more }), 'unravelled', 30);
    expect(torn({}) - torn({ quirks: { 1: 'brittle' } })).toBe(2);
    for (const columns of [12, -12]) expect(torn({ turns: [[1, columns]] })).toBeNull();
  });

  test('leaves nothing behind: not at the seam, nor on a gaze, nor outside an Inverted band', () => {
    const springs = [spring(0, 1, { until: 30 })];
    for (const more of [{}, { lens: [4, 1] }, { quirks: { 3: 'inverted' } }])
      expect(after(thirdBoard({}, { springs, ...more }), 45)).toEqual({});
  });

  test('does not get past an Inverted band, and climbs out of one', () => {
    const fed = (band, from) =>
      tickOf(
        thirdBoard({ [band]: '000' }, { springs: [spring(from, 1)], quirks: { 3: 'inverted' } }),
        'fed',
        20,
      ) !== null;
    expect([fed(3, 0), fed(4, 0), fed(2, 3), fed(4, 3)]).toEqual([true, false, true, false]);
  });
});

describe('a snap', () => {
  test('turns the whole of the shorter run, after six ticks', () => {
    const run = thirdBoard({ 1: '222', 2: '..5555' });
    expect(after(run, 5)[1]).toBe('222');
    expect(after(run, 1)).toEqual({ 1: '555', 2: '..5555' });
  });

  test('goes to the outer band at a tie, and takes up the offset between them', () => {
    expect(after(thirdBoard({ 0: '...111', 6: '111' }), 6)).toEqual({ 0: '...111', 6: '666' });
  });

  test('joins runs that lie end to end', () => {
    expect(after(thirdBoard({ 1: '11000' }), 6)).toEqual({ 1: '00000' });
  });

  test('follows only the longest neighbour, so a run between two never flips', () => {
    const run = thirdBoard({ 1: '11111', 2: '222', 3: '333333' });
    expect(after(run, 6)).toEqual({ 1: '11111', 2: '333', 3: '333333' });
    expect(tickOf(run, 'snap')).toBeNull();
  });

  test('does not build while the border slides', () => {
    expect(tickOf(thirdBoard({ 1: '1'.repeat(30), 2: '222' }, { turns: [[2, 20]] }), 'snap')).toBe(25);
  });
});

test('a comb turns a whole run, at two thread a cell', () => {
  const run = thirdBoard({ 1: '0000.00' }, { thread: 11 });
  expect([play(run, ['comb', 1, 2, -1]), play(run, ['comb', 1, 2, -1])]).toEqual([null, 'thread']);
  expect([after(run, 0), run.world.Tunnel.thread]).toEqual([{ 1: '7777.00' }, 3]);
});

describe('an eye', () => {
  const left = (more) => {
    const run = thirdBoard({}, { watchers: [[3, 5]], ...more });
    advance(run, 30);
    return watchers(run.world).length;
  };

  test('closes to a fall that stays on its own column, and to nothing else', () => {
    expect(
      [{ springs: [spring(0, 5)] }, { springs: [spring(0, 6)] }, { turns: [[3, 20]] }].map(left),
    ).toEqual([0, 1, 1]);
  });

  test('stays open as it sweeps under a fall, whenever the drops come', () => {
    for (const from of [0, 1]) expect(left({ springs: [spring(0, 15, { from })], turns: [[3, 20]] })).toBe(1);
  });

  test('in the first band is shut by a fall that is about to cross the seam', () => {
    expect(left({ watchers: [[0, 8]], springs: [spring(3, 5)] })).toBe(0);
  });

  test('keeps a storm asleep, which lasts two Sweeps once woken, and moves no band', () => {
    const run = thirdBoard(
      { 3: '..00@' },
      { charges: [[3, 4, 0.9]], watchers: [[3, 5]], springs: [spring(0, 5, { from: 40, until: 46 })] },
    );
    const woken = tickOf(run, 'blink');
    expect(tickOf(run, 'spent') - woken).toBe(24);
    expect(positions(run)).toEqual(Array(7).fill(0));
  });

  test('opens after long stillness, sooner in a Devout band, and any turn puts it off', () => {
    const opens = (more) =>
      tickOf(thirdBoard({ 3: '000' }, { weather: true, rules: { springEvery: 0 }, ...more }), 'eye', 200);
    expect([opens({}), opens({ quirks: { 3: 'devout' } }), opens({ actions: [[65, 'turn', 0, 1]] })]).toEqual(
      [72, 36, 137],
    );
  });
});

describe('a shut eye', () => {
  const opens = (more) => tickOf(thirdBoard({ 3: '00000000' }, { lids: [[3, 4, 10]], ...more }), 'eye', 200);

  test('opens again three Sweeps after the last drop', () => {
    const run = thirdBoard({}, { watchers: [[3, 5]], springs: [spring(0, 5, { until: 6 })] });
    const shut = tickOf(run, 'blink');
    expect(stateOf(run).lids).toEqual([[3, 5, 36]]);
    expect([tickOf(run, 'eye') - shut, stateOf(run).watchers]).toEqual([36, [[3, 5]]]);
  });

  test('counts afresh from a drop anywhere on its run, and on no other', () => {
    const drop = (column) => ({ springs: [spring(2, column, { until: 1 })] });
    expect([opens({}), opens(drop(0)), opens(drop(9))]).toEqual([10, 38, 10]);
  });

  test('does not count under the Lens', () => {
    expect(opens({ lens: [3, 4], actions: [[50, 'lens']] })).toBe(60);
  });
});

test('the Lens costs thread to plant, and none to lift', () => {
  const run = thirdBoard({}, { thread: 20 });
  play(run, ['lens', 2, 2]);
  play(run, ['lens']);
  expect(run.world.Tunnel.thread).toBe(15);
});

test('a voice in every band, joined through a waking storm, wins after one Sweep', () => {
  const stair = (joint) => ({
    0: `..........${joint}00000000`,
    1: '...........00000000',
    2: '.......00000000',
    3: '00000000',
    4: '00000000',
    5: '00000000',
    6: '00000000',
  });
  const [joined, open] = ['@', '.'].map((joint) => thirdBoard(stair(joint)));
  advance(joined, 40);
  advance(open, 40);
  // The hold keeps even a storm, or a shut eye, that has one tick left.
  const late = thirdBoard(stair('@'), { charges: [[0, 10, 0.01]], lids: [[4, 4, 1]] });
  advance(late, 40);
  expect([stateOf(joined), stateOf(late), stateOf(open)]).toMatchObject([
    { outcome: 'octave', tick: 12 },
    { outcome: 'octave', tick: 12 },
    { outcome: 'playing', held: 0 },
  ]);
});

test('a run keeps its charge from the runs that it links to', () => {
  const run = thirdBoard({ 2: '0', 3: '00000' }, { springs: [spring(0, 0)] });
  expect(tickOf(run, 'storm')).toBeLessThan(12);
  expect(chargeAt(run, 3, 0)).toBeCloseTo(0.45);
});

describe('a hopeless world', () => {
  const outcomeAfter = (rows, more, ticks = 20) => {
    const run = thirdBoard(rows, { ...more, rules: { dissolutionWeave: 8, ...more.rules } });
    advance(run, ticks);
    return run.world.Tunnel.outcome;
  };

  test('dissolves if the thread in hand can finish no voice', () => {
    const scraps = { 1: '0000.444', 4: '00000' };
    expect([9, 10].map((thread) => outcomeAfter(scraps, { thread }))).toEqual(['dissolved', 'playing']);
  });

  test('lives on with no thread, if a voice lies across the last column', () => {
    expect(outcomeAfter({ 1: `0000${'.'.repeat(40)}0000` }, { thread: 0 })).toBe('playing');
  });

  test('dissolves once it is frozen over', () => {
    const more = { weather: true, rules: { stillTicks: 1, omenTicks: 0, eyeInterval: 1, springEvery: 0 } };
    expect([20, 120].map((ticks) => outcomeAfter({ 1: '00000000' }, more, ticks))).toEqual([
      'playing',
      'dissolved',
    ]);
  });
});
