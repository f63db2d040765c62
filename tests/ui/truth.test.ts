import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { EDITION_NUMBERS } from '../../src/engine/editions/editions.ts';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { dailyDescentOn, dayOfDailyDescent } from '../../src/modes/descent/daily.ts';
import { isUsualDescent } from '../../src/modes/descent/result.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { lightLeft } from '../../systems/light.ts';
import { desk } from '../input/desk.ts';
import helix from '../situations/helix.json';

// The screen tells the truth.

test('a hold of any length is said to be won just when it will be', () => {
  const told = [12, 15, 20, 40].flatMap((holdTicks) =>
    [0.01, 0.02, 0.03, 0.04, 0.05].map((vortexSpends) => {
      const rules = { ...helix.rules, holdTicks, vortexSpends };
      const run = beginRun(situationFrom({ ...helix, rules }));
      const { kind } = desk(run).input.foresight.idle.value.prospect;
      advance(run, holdTicks);
      expect(['holds', 'wins'].includes(kind), JSON.stringify(rules)).toBe(
        run.world.Tunnel.outcome === 'octave',
      );
      return kind;
    }),
  );
  expect(new Set(told)).toEqual(new Set(['wins', 'breaks']));
});

test('running until something happens stops as the light starts to fail, and again before it has', () => {
  const rules = { nightfall: 110, duskTicks: 70, dissolutionWeave: 0 };
  const { session, input } = desk(beginRun(setupFrom({ seed: 'dusk', edition: 2, rules })));
  const stops = [];
  while (session.live && lightLeft(session.world) > 0) {
    input.foresight.skip();
    stops.push(lightLeft(session.world));
  }
  expect(stops).toEqual(expect.arrayContaining([70, 24, 0]));
});

test('a daily Descent that ends after midnight knows its day', () => {
  const dealt = dailyDescentOn(new Date('2027-03-04T23:50:00Z'));
  expect(dayOfDailyDescent(dealt, new Date('2027-03-05T00:20:00Z'))).toBe('2027-03-04');
});

test.each(EDITION_NUMBERS)('a single world of edition %i is not taken for a Descent', (edition) => {
  expect(isUsualDescent(setupFrom({ seed: 'single', edition }))).toBe(false);
});
