import { expect, test } from 'vitest';
import { NOWHERE, perCell, placeOf } from '../../components/geometry.ts';
import { advance, play } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { after, chargeAt, inEachEdition } from '../support/board.ts';

const eyes = (run) => stateOf(run).watchers;
const dry = { weather: true, rules: { hazeGathers: 0, glareGathers: 0 } };

inEachEdition(({ board, rules, by }) => {
  test('a gaze is five, three and one cells, and twists across the seam', () => {
    const { world } = board({}, { watchers: [[0, 6]] });
    const frozen = perCell(world, (cell) => (world.Cell.frozen[cell] ? '#' : '.')).map((row) =>
      row.join('').slice(0, 9),
    );
    expect([frozen[6], frozen[0], frozen[1]]).toEqual(['.#####...', '.....###.', '......#..']);
    expect(frozen.join('').replaceAll('.', '')).toHaveLength(9);
  });

  test('an eye shows, opens after enough still ticks, and the next waits its turn', () => {
    const run = board({}, { ...dry, rules: { ...dry.rules, multiplyTicks: 1000 } });
    advance(run, by(19, 29));
    const { omen } = run.world.Tunnel;
    expect([eyes(run), omen === NOWHERE]).toEqual([[], false]);
    advance(run);
    expect(eyes(run)).toEqual([placeOf(run.world, omen)]);
    advance(run, rules.eyeInterval - 1);
    expect(eyes(run)).toHaveLength(1);
    advance(run);
    expect(eyes(run)).toHaveLength(2);
  });

  test('no eye opens where bands slip', () => {
    const run = board(
      {},
      { ...dry, spin: [0, 0.06, 0, 0.06, 0, 0.06, 0.12], rules: { ...dry.rules, friction: 0 } },
    );
    advance(run, 60);
    expect(eyes(run)).toEqual([]);
  });

  test('an eye left still for long enough opens another, unless the player stirs it', () => {
    const [left, stirred] = [0, 1].map(() => board({}, { watchers: [[3, 10]], thread: 5 }));
    const ticks = by(40, 20);
    advance(left, ticks - 1);
    expect(eyes(left)).toHaveLength(1);
    advance(left);
    expect(eyes(left)).toHaveLength(2);
    advance(stirred, ticks / 2);
    expect(play(stirred, ['weave', 4, 11, 0])).toBeNull();
    advance(stirred, ticks - 1);
    expect(eyes(stirred)).toHaveLength(1);
  });

  test.each([
    ['a storm', { 0: '@' }, { vortexSpin: 0 }],
    ['a torrent', { 0: '!' }, { settleShear: 0 }],
  ])('no eye multiplies while %s is loose, however far off', (_, cells, changes) => {
    const count = (eyesNeedPeace) => {
      const run = board(cells, { watchers: [[3, 40]], charge: 1, rules: { ...changes, eyesNeedPeace } });
      advance(run, by(40, 20));
      return eyes(run).length;
    };
    expect([count(true), count(false)]).toEqual([1, 2]);
  });

  test('eyes multiply until all is frozen, and then stop', () => {
    const run = board({}, { watchers: [[3, 10]] });
    advance(run, 1500);
    const winter = stateOf(run);
    expect(winter.frozen).toBeGreaterThan(325);
    expect(new Set(winter.watchers.map(String)).size).toBe(winter.watchers.length);
    advance(run, 200);
    expect(eyes(run)).toEqual(winter.watchers);
  });

  test('shear closes an eye and spares the weave under it, but never closes the Lens', () => {
    const run = board({ 3: '.7' }, { watchers: [[3, 1]], lens: [3, 20] });
    play(run, ['shove', 3, 1]);
    expect(after(run, 1)).toEqual({ 3: '.7' });
    expect(stateOf(run)).toMatchObject({ watchers: [], frozen: 9 });
  });

  test('rain closes an eye in its own column, and stalls beside it', () => {
    const beside = board({ 1: '....|' }, { watchers: [[3, 3]] });
    expect(after(beside, 5)).toEqual({ 1: '....|' });
    expect(eyes(beside)).toHaveLength(1);
    const above = board({ 1: '...|' }, { watchers: [[3, 3]] });
    advance(above);
    expect(eyes(above)).toEqual([]);
  });

  test('what is frozen neither pays, wears nor spends, and is a battery when freed', () => {
    const run = board({ 2: '00000000', 3: '...@' }, { charge: 0.8, lens: [3, 3] });
    advance(run, 30);
    expect([run.world.Tunnel.thread, chargeAt(run, 2, 3), chargeAt(run, 3, 3)]).toEqual([0, 0.8, 0.8]);
    expect(play(run, ['lens'])).toBeNull();
    advance(run);
    expect(run.world.Tunnel.thread).toBeGreaterThan(0);
  });

  test('an eye opens on the only weave there is, where eyes seek weave', () => {
    const run = board({ 4: '.....0' }, dry);
    advance(run, rules.stillTicks);
    expect(eyes(run).map((place) => String(place) === '4,5')).toEqual([by(false, true)]);
  });
});
