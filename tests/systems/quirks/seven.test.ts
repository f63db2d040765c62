import { expect, test } from 'vitest';
import { slip } from '../../../components/momentum.ts';
import { advance } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { snapshotOf } from '../../../src/engine/snapshot/snapshot.ts';
import { after, chargeAt, charges, inEachEdition } from '../../support/board.ts';

inEachEdition(({ board, by }) => {
  /** One board after `ticks`, first with no quirk and then with one in band 2. */
  function withoutAndWith(name, rows, more, ticks = 1) {
    return [{}, { 2: name }].map((quirks) => {
      const run = board(rows, { ...more, quirks });
      advance(run, ticks);
      return run;
    });
  }

  test('Heavy is dragged half as far: three times the inertia against an empty band', () => {
    const [plain, heavy] = withoutAndWith('heavy', {}, { spin: [0, 0.2, 0, 0, 0, 0, 0] });
    expect(heavy.world.Band.spin[2]).toBeCloseTo(plain.world.Band.spin[2] / 2, 12);
    expect(heavy.world.Band.spin[2]).toBeGreaterThan(0);
  });

  test('Slick keeps its own spin, and its neighbours rub across it', () => {
    const [plain, slick] = withoutAndWith('slick', {}, { spin: [0, 0.2, 0, 0, 0, 0, 0] });
    expect(plain.world.Band.spin[3]).toBe(0);
    expect(slick.world.Band.spin[2]).toBe(0);
    expect(slick.world.Band.spin[3]).toBe(plain.world.Band.spin[2]);
    advance(slick, 1000);
    expect(slip(slick.world, 2)).toBeCloseTo(0.2 / 6, 6);
  });

  test('Brittle arcs pay double', () => {
    const runs = withoutAndWith('brittle', { 2: '00000000' }, { charge: 0.8 });
    expect(runs.map(({ world }) => world.Tunnel.thread)).toEqual([1, 2]);
  });

  test('Brittle weave erodes twice as fast', () => {
    const runs = withoutAndWith('brittle', { 2: '01' }, { charge: 0.4 });
    expect(runs.map((run) => chargeAt(run, 2, 0))).toEqual([expect.closeTo(0.39), expect.closeTo(0.38)]);
    expect(0.4 - chargeAt(runs[1], 2, 0)).toBeCloseTo(2 * (0.4 - chargeAt(runs[0], 2, 0)), 12);
  });

  test('Retrograde charge flows only counterclockwise', () => {
    const charge = charges({ 2: [0.1, 0.9, 0.1] });
    const [plain, retrograde] = withoutAndWith('retrograde', { 2: '000' }, { charge });
    expect(chargeAt(plain, 2, 2)).toBeGreaterThan(0.1);
    expect(chargeAt(retrograde, 2, 2)).toBe(0.1);
    expect(chargeAt(retrograde, 2, 0)).toBe(chargeAt(plain, 2, 0));
  });

  test('Retrograde links still make an arc', () => {
    const [, retrograde] = withoutAndWith('retrograde', { 2: '00000000' }, { charge: 0.8 });
    expect(retrograde.world.Tunnel.thread).toBe(1);
  });

  test('Inverted rain climbs', () => {
    const runs = withoutAndWith('inverted', { 2: '|' }, {});
    expect(runs.map((run) => after(run, 0))).toEqual([{ 3: '|' }, { 1: '|' }]);
  });

  test('Inverted rain meets the falling rain and settles', () => {
    const [, inverted] = withoutAndWith('inverted', { 1: '|', 2: '|' }, {});
    expect(Object.values(after(inverted, 0))).toEqual([expect.stringMatching(/^[0-7]$/)]);
  });

  test('Devout opens an eye after half the stillness', () => {
    const calm = { weather: true, rules: { hazeGathers: 0, glareGathers: 0 } };
    const eyes = (ticks) => withoutAndWith('devout', {}, calm, ticks).map((run) => stateOf(run).watchers);
    expect(eyes(by(9, 14))).toEqual([[], []]);
    expect(eyes(by(10, 15))).toEqual([[], [[2, expect.any(Number)]]]);
  });

  test('Dark hides its band and changes no rule', () => {
    const [plain, dark] = withoutAndWith('dark', { 1: '||', 2: '00000014' }, { weather: true }, 50);
    expect(dark.world.Band.laws.map(({ legible }) => Number(legible)).join('')).toBe('1101111');

    expect(snapshotOf(dark.world)).toEqual(snapshotOf(plain.world));
  });
});
