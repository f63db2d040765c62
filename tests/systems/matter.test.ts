import { describe, expect, test } from 'vitest';
import { vortices } from '../../components/world.ts';
import { advance } from '../../src/engine/run/run.ts';
import { after, board, chargeAt, charges, inEachEdition } from '../support/board.ts';

const sheared = (slip) => ({
  spin: [slip, 0, 0, 0, 0, 0, 0],
  position: [-slip, 0, 0, 0, 0, 0, 0],
  rules: { friction: 0 },
});

inEachEdition(({ board, rules, by }) => {
  describe('rain', () => {
    test('falls a band a tick, trading places with the haze', () => {
      const run = board({ 1: '|' }, { charge: charges({ 1: [0.3], 2: [0.2] }) });
      expect(after(run, 1)).toEqual({ 2: '|' });
      expect([chargeAt(run, 1, 0), chargeAt(run, 2, 0)]).toEqual([0.2, 0.3]);
    });

    test('in a column falls as one', () => {
      expect(after(board({ 1: '|', 2: '|' }), 1)).toEqual({ 2: '|', 3: '|' });
    });

    test('charges the weave that catches it', () => {
      const run = board({ 1: '|', 2: '5' });
      expect(after(run, 1)).toEqual({ 2: '5' });
      expect(chargeAt(run, 2, 0)).toBeCloseTo(0.7);
    });

    test('crosses the seam three columns on, as a torrent that falls twice as fast', () => {
      const run = board({ 6: '|' });
      expect(after(run, 1)).toEqual({ 0: '...!' });
      expect(chargeAt(run, 0, 3)).toBe(by(0.6, 0.35));
      expect(after(run, 1)).toEqual({ 2: '...!' });
    });

    test('as a torrent, bites the first weave in its way', () => {
      const run = board(
        { 1: '!.!', 2: '1', 3: '..1' },
        { charge: charges({ 2: [0.9], 3: [0, 0, by(0.5, 0.3)] }) },
      );
      expect(after(run, 1)).toEqual({ 2: '1' });
      expect(chargeAt(run, 2, 0)).toBeCloseTo(by(0.3, 0.55));
    });

    test('settles on its second pass of the seam, aligned with a neighbour', () => {
      const run = board({ 0: '....6', 6: '!' });
      expect(after(run, 1)).toEqual({ 0: '...66' });
    });

    test('does not settle under shear', () => {
      expect(after(board({ 6: '!' }, sheared(by(0.4, 1.3))), 1)).toEqual({ 1: '...!' });
    });

    test.each([
      [by(0.4, 1.3), /^\d$/],
      [by(1.3, 4.9), /^\|$/],
    ])('pooling in an inverted band under a shear of %f leaves %s', (slip, left) => {
      const turning = { spin: [0, 0, 0, slip, 0, 0, 0], position: [0, 0, 0, -slip, 0, 0, 0] };
      const run = board(
        { 2: '|', 3: '|' },
        { ...turning, quirks: { 3: 'inverted' }, rules: { friction: 0 } },
      );
      expect(Object.values(after(run, 1)).at(-1)).toMatch(left);
    });

    test('settles on rain that a gaze has dammed', () => {
      const run = board({ 0: '....|', 1: '....|2' }, { lens: [3, 3] });
      expect(after(run, 1)).toEqual({ 1: '....22' });
    });

    test('is drawn into a storm that it would land beside, unless weave catches it', () => {
      const run = board({ 1: '|.|', 2: '.@3' }, { rules: { conductiveFlow: 0 } });
      expect(after(run, 1)).toEqual({ 2: '.@3' });
      expect(chargeAt(run, 2, 1)).toBeCloseTo(0.4 - by(0.01, 0.02) + rules.vortexFeed);
      expect(chargeAt(run, 2, 2)).toBeCloseTo(0.7);
    });
  });

  describe('haze', () => {
    const weather = { weather: true, rules: { wetnessSpread: 0 } };

    test('gathers faster among three weave, and past the tip of a gaze', () => {
      const run = board({ 0: '000' }, { ...weather, lens: [3, 10] });
      advance(run);
      expect(chargeAt(run, 1, 2)).toBeCloseTo(rules.hazeGathers, 9);
      expect(chargeAt(run, 1, 1)).toBeCloseTo(rules.hazeGathers + rules.compressionGathers, 9);
      expect(chargeAt(run, 5, 10)).toBeCloseTo(rules.hazeGathers + rules.glareGathers, 9);
      expect(chargeAt(run, 4, 10)).toBe(0);
    });

    test.each([
      ['a run too short to be an arc', { 0: '0'.repeat(7) }, {}, 1],
      ['an arc', { 0: '0'.repeat(10) }, {}, 1 - (4 * rules.thirst) ** 2],
      ['an arc that pays double', { 0: '0'.repeat(10) }, { 0: 'brittle' }, 1 - (8 * rules.thirst) ** 2],
      ['two rings', { 0: '0'.repeat(48), 2: '0'.repeat(48) }, {}, rules.driestAir],
    ])('gathers with %s in the tunnel at its due share of the pace', (_, cloth, quirks, share) => {
      const run = board(cloth, { ...weather, quirks });
      advance(run);
      expect(chargeAt(run, 4, 20)).toBeCloseTo(share * rules.hazeGathers, 9);
    });

    test('takes up whatever frays from a strained link outside it', () => {
      const run = board({ 0: '01..00' }, weather);
      advance(run);
      expect(chargeAt(run, 1, 0) - chargeAt(run, 1, 4)).toBeCloseTo(by(0.005, 0), 9);
    });

    test('becomes rain at 0.3', () => {
      expect(after(board({}, { ...weather, charge: charges({ 2: [0.2999, 0.2] }) }), 1)).toEqual({ 2: '|' });
    });
  });

  describe('weave', () => {
    test('just past the tip of a gaze is warmed, where glare warms weave', () => {
      const run = board({ 5: '...0' }, { lens: [3, 3] });
      advance(run);
      expect(chargeAt(run, 5, 3)).toBeCloseTo(by(0.4, 0.43), 9);
    });

    test('at 0.9 is full only from the second edition on', () => {
      expect(after(board({ 2: '4' }, { charge: 0.9 }), 3)).toEqual({ 2: by('4', '@') });
    });

    test('full for three ticks is a storm, which is an entity until it is spent', () => {
      const run = board({ 2: '4' }, { charge: 1 });
      expect(after(run, 2)).toEqual({ 2: '4' });
      expect(after(run, 1)).toEqual({ 2: '@' });
      expect(after(run, by(99, 49))).toEqual({ 2: '@' });
      expect(vortices(run.world)).toHaveLength(1);
      expect(after(run, 1)).toEqual({});
      expect(vortices(run.world)).toHaveLength(0);
    });

    test.each([
      [0.29, 0],
      [0.4, 0.4 * rules.wear],
      [2, 2 * rules.wear],
    ])('beside a border that slips by %f wears by %f, and further off not at all', (slip, loss) => {
      const run = board(
        { 1: '0', 2: '.........0' },
        { spin: [slip, 0, 0, 0, 0, 0, 0], rules: { friction: 0 } },
      );
      advance(run);
      expect([chargeAt(run, 1, 0), chargeAt(run, 2, 9)]).toEqual([expect.closeTo(0.4 - loss, 9), 0.4]);
    });
  });

  describe('dissolution', () => {
    const mortal = { rules: { dissolutionWeave: 8 } };

    test('takes its ticks with fewer than eight weave', () => {
      const run = board({ 0: '0000000' }, mortal);
      advance(run, 50);
      expect(run.world.Tunnel).toMatchObject({ outcome: 'dissolved', tick: by(10, 15) });
    });

    test('counts frozen weave', () => {
      const run = board({ 0: '00000000' }, { ...mortal, lens: [1, 3] });
      advance(run, 50);
      expect(run.world.Tunnel.outcome).toBe('playing');
    });
  });
});

describe('Classic’s torrent, in a flood', () => {
  const flood = { 1: '!'.repeat(10) };

  test('settles what the air cannot hold, if the seam is rough and its own band calm', () => {
    expect(after(board(flood, sheared(0.4)), 1)).toEqual({ 3: expect.stringMatching(/^(\d)\1!{8}$/) });
  });

  test.each([
    ['the seam is calm', {}],
    [
      'every band is in a gale',
      { spin: [0, 0.9, 0, 0.9, 0, 0.9, 0], position: [0, -0.9, 0, -0.9, 0, -0.9, 0] },
    ],
  ])('falls on if %s', (_, more) => {
    expect(after(board(flood, more), 1)).toEqual({ 3: '!'.repeat(10) });
  });
});

test('the second edition has no flood, however rough the seam', () => {
  expect(after(board({ 1: '!'.repeat(20) }, { ...sheared(1.3), edition: 2 }), 1)).toEqual({
    3: '!'.repeat(20),
  });
});
