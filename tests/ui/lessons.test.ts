import '../../src/modes/modes.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { beside } from '../../components/geometry.ts';
import { cells } from '../../components/world.ts';
import { changedRules } from '../../src/engine/editions/editions.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { CLOUD_WEATHER } from '../../src/engine/setup/clouds.ts';
import { Input } from '../../src/ui/input/input.ts';
import { Attempt } from '../../src/ui/lessons/attempt.ts';
import { COURSE } from '../../src/ui/lessons/course.ts';
import { nextControl } from '../../src/ui/lessons/next-control.ts';
import { drawn, drawnRow } from '../../src/ui/lessons/staging.ts';
import { Session } from '../../src/ui/session/session.ts';

const named = (name) => COURSE.find((lesson) => lesson.name === name);
const onBoards = COURSE.slice(1).map((lesson) => [lesson.name, lesson] as const);

/** A lesson in the page's own session and input, with no page. `seen` counts each kind of news. */
function begin(lesson) {
  const session = new Session(beginRun(lesson.setup()));

  const input = new Input(session);
  const attempt = new Attempt(lesson, input);
  const seen = {};
  session.events.on('news', (news) => {
    for (const { kind } of news) seen[kind] = (seen[kind] ?? 0) + 1;
  });
  return { session, input, attempt, seen };
}

/** Copies the ghost until there is a verdict, or until `stop`. */
function follow(game, stop = () => false) {
  const { session, input, attempt } = game;
  for (let turn = 0; turn < 120 && attempt.verdict === 'open' && !stop(); turn++) {
    if (attempt.waits) input.commit(attempt.cue.gesture);
    else session.step();
  }
  return game;
}

describe.each(onBoards)('%s', (_, lesson) => {
  it('is won by copying the ghost, within 20 ticks', () => {
    const { attempt, session } = follow(begin(lesson));
    expect([attempt.verdict, attempt.reason]).toEqual(['won', '']);
    expect(session.world.Tunnel.tick).toBeLessThanOrEqual(20);
  });

  it('is lost by letting the clock run, and says why', () => {
    const { session, attempt } = begin(lesson);
    session.step(40);
    expect([attempt.verdict, attempt.cue.say]).toEqual(['lost', `${lesson.missed}. Try again`]);
  });

  it('after any wrong move, at any point, is won by copying the ghost or lost with a reason', () => {
    const blunder = fc.record({
      tool: fc.constantFrom('weave', 'comb', 'lens', 'shove', 'nudge', 'match'),
      cells: fc.tuple(fc.nat(4), fc.nat(20), fc.constantFrom(1, 1, 3, 8)).map((row) => drawnRow(...row)),
      turn: fc.constantFrom(1, -1, undefined),
    });
    const property = fc.property(fc.nat(12), blunder, (turns, stroke) => {
      let left = turns;
      const game = follow(begin(lesson), () => left-- <= 0);
      game.input.commit(stroke);
      const { verdict, reason } = follow(game).attempt;
      expect(verdict === 'won' || (verdict === 'lost' && reason.length > 0)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('is the second edition, but for the timing of the weather and the dissolution of a tiny board', () => {
    const { rules, edition } = lesson.setup();
    const staged = [...Object.keys(CLOUD_WEATHER), 'multiplyTicks', 'dissolutionWeave'];
    expect([edition, Object.keys(changedRules(rules, 2)).filter((name) => !staged.includes(name))]).toEqual([
      2,
      [],
    ]);
  });
});

it('Dive is won by a whole lap inward, and not by waiting or rising', () => {
  const { session, attempt } = begin(named('Dive'));
  session.step(100);
  attempt.dive(-9);
  attempt.dive(4);
  expect([attempt.verdict, attempt.progress.text]).toEqual(['open', 'Bands dived 4/5']);
  attempt.dive(1);
  expect(attempt.verdict).toBe('won');
});

it('Catch shows torrent tear weave before it asks for anything', () => {
  const game = begin(named('Catch'));
  expect(follow(game, () => game.attempt.waits).seen.unravelled).toBe(3);
});

it('Arc takes a drag and a comb', () => {
  expect(follow(begin(named('Arc'))).seen).toMatchObject({ woven: 3, combed: 1, arc: 2 });
});

it('Arc ends at once when the thread for it has gone a band too high', () => {
  const { input, attempt } = begin(named('Arc'));
  input.commit({ tool: 'weave', cells: drawnRow(3, 9, 6) });
  expect([attempt.verdict, attempt.reason]).toEqual(['lost', 'The thread ran out']);
});

it('Eye breeds before it asks', () => {
  expect(follow(begin(named('Eye'))).seen).toMatchObject({ eye: 1, blink: 2 });
});

it('Lens lets no torrent through', () => {
  const { seen } = follow(begin(named('Lens')));
  expect([seen.lens, seen.settled, seen.bitten]).toEqual([2, 3, undefined]);
});

it('Helix is the Octave, and asks for a shove against the storm', () => {
  const { session, seen } = follow(begin(named('Helix')));
  expect(session.world.Tunnel.outcome).toBe('octave');
  expect(seen.shoved).toBeGreaterThan(0);
});

it('the cursor is walked the short way round, in both directions', () => {
  const { world } = begin(named('Dive')).session;
  const cell = drawn(0, 9);
  const from = (cursor) => nextControl(world, { tool: 'lens', cells: [cell] }, cursor, false);
  expect(
    [cells(world).at(-1), drawn(2, 9), beside(world, cell, -3), beside(world, cell, 3), cell].map(from),
  ).toEqual(['inward', 'outward', 'clockwise', 'counterclockwise', 'lens']);
});
