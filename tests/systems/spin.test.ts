import fc from 'fast-check';
import { expect, test } from 'vitest';
import { momentum, slip } from '../../components/momentum.ts';
import { advance, beginRun, play } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { after, inEachEdition } from '../support/board.ts';

const spinOf = (run) => [...run.world.Band.spin];
const close = (values) => values.map((value) => expect.closeTo(value, 12));

inEachEdition(({ edition, board, by }) => {
  test('friction drags both neighbours, across the seam too', () => {
    const run = board({}, { spin: [1, 0, 0, 0, 0, 0, 0] });
    advance(run);
    expect(spinOf(run)).toEqual(close(by([0.95, 0.025, 0, 0, 0, 0, 0.025], [0.88, 0.06, 0, 0, 0, 0, 0.06])));
    expect([...run.world.Band.position]).toEqual(spinOf(run));
  });

  test('a band full of matter is slower to drag', () => {
    const run = board({ 1: '0'.repeat(16) }, { spin: [0.2, 0, 0, 0, 0, 0, 0] });
    advance(run);
    expect(run.world.Band.spin[1]).toBeCloseTo((by(0.05, 0.12) * 0.2 * 6) / 24, 12);
  });

  test('one shove ends up shared by the whole loop', () => {
    const run = board({});
    play(run, ['shove', 3, -1]);
    advance(run, 2000);
    expect(spinOf(run)).toEqual(close(Array(7).fill(-0.5 / 7)));
  });

  test.each([
    [[0, 0, 0, 0, 0, 0, 0], 1],
    [[0.1, 0, 0, 0, 0, 0, 0], 1],
    [[0, 0.1, 0, 0, 0, 0, 0], -1],
  ])('a storm among spins %j turns its band by %i', (spin, chirality) => {
    const [stormy, calm] = ['@', '0'].map((cell) => board({ 1: cell }, { spin, rules: { friction: 0 } }));
    advance(stormy);
    advance(calm);
    expect(stormy.world.Band.spin[1] - calm.world.Band.spin[1]).toBeCloseTo(0.02 * chirality, 12);
  });

  test('rain is carried aside as its band slides', () => {
    const run = board({ 2: '..|' }, { position: [0, 0, 2.4, 0, 0, 0, 0] });
    expect(after(run, 1)).toEqual({ 3: '....|' });
  });

  test('new matter changes neither momentum nor slip', () => {
    const run = board({}, { spin: [0.3, -0.1, 0, 0.2, 0, 0, 0.1], thread: 5 });
    const [before, slipBefore] = [momentum(run.world), slip(run.world, 0)];
    expect(play(run, ['weave', 0, 5, 0])).toBeNull();
    expect(run.world.Band.spin[0]).not.toBe(0.3);
    expect([momentum(run.world), slip(run.world, 0)]).toEqual(close([before, slipBefore]));
  });

  test('with no shove and no storm, momentum holds through any weather', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const rules = { vortexSpin: 0, dissolutionWeave: 0 };
        const run = beginRun(setupFrom({ seed: String(seed), edition, rules }));
        const before = momentum(run.world);
        advance(run, 1000);
        expect(run.tally.rain).toBeGreaterThan(0);
        expect(Math.abs(momentum(run.world) - before)).toBeLessThan(1e-9);
      }),
      { seed: 1, numRuns: 5 },
    );
  });
});
