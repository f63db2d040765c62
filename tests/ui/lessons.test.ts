import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changedRules } from '../../components/editions.ts';
import { beside, cellAt } from '../../components/fixed-geometry.ts';
import { surveyChain } from '../../src/insight/survey.ts';
import { advance, beginRun } from '../../src/run/run.ts';
import { cellRows } from '../../src/setup/cell-text.ts';
import { Input } from '../../src/ui/input/input.ts';
import { Attempt } from '../../src/ui/lessons/attempt.ts';
import { COURSE } from '../../src/ui/lessons/course.ts';
import { nextControl } from '../../src/ui/lessons/next-control.ts';
import { drawn, staged } from '../../src/ui/lessons/staging.ts';
import { stair } from '../../src/ui/lessons/stair.ts';
import { Session } from '../../src/ui/session.ts';

const named = (name) => COURSE.find((lesson) => lesson.name === name);
const onBoards = COURSE.slice(1).map((lesson) => [lesson.name, lesson] as const);

/** A lesson in the page's own session and hands, with no page. */
function begin(lesson) {
  const session = new Session(beginRun(lesson.setup()));
  session.open(session.run, { kind: 'lesson' });
  const input = new Input(session);
  const attempt = new Attempt(lesson, session.world, input);
  session.on('news', (news) => attempt.notice(news));
  return { session, input, attempt };
}

/** Copies the ghost until there is a verdict, or until `stop`. Gives every reading that was shown. */
function follow({ session, input, attempt }, stop = () => false) {
  const readings = new Set();
  for (let turn = 0; turn < 200 && attempt.verdict === 'open' && !stop(); turn++) {
    readings.add(attempt.cue.reading);
    if (attempt.waits) input.commit(attempt.cue.gesture);
    else session.step();
  }
  return [...readings];
}

describe.each(onBoards)('%s', (_, lesson) => {
  it('is won by copying the ghost, within 20 ticks', () => {
    const game = begin(lesson);
    follow(game);
    expect(game.attempt.verdict).toBe('won');
    expect(game.session.world.Tunnel.tick).toBeLessThanOrEqual(20);
  });

  it('is lost by letting the clock run', () => {
    const { session, attempt } = begin(lesson);
    session.step(20);
    expect(attempt.verdict).toBe('lost');
  });

  it('comes to a verdict, whatever the player does first', () => {
    const stroke = fc.record({
      tool: fc.constantFrom('weave', 'comb', 'lens', 'shove'),
      cells: fc.array(
        fc.tuple(fc.nat(6), fc.nat(24)).map(([band, index]) => drawn(band, index)),
        { minLength: 1 },
      ),
      turn: fc.constantFrom(1, -1),
    });
    const blunders = fc.property(fc.array(fc.tuple(stroke, fc.nat(3)), { maxLength: 5 }), (moves) => {
      const game = begin(lesson);
      for (const [move, ticks] of moves) {
        game.input.commit(move);
        game.session.step(ticks);
      }
      follow(game);
      expect(game.attempt.verdict).not.toBe('open');
    });
    fc.assert(blunders, { seed: 1, numRuns: 40 });
  });

  it('bends only the timing of the weather, and the dissolution of a tiny board', () => {
    const timing = /Gathers$|^(wetnessSpread|thirst|stillTicks|multiplyTicks|dissolutionWeave)$/;
    expect(Object.keys(changedRules(lesson.setup().rules)).filter((name) => !timing.test(name))).toEqual([]);
  });
});

it('Dive is won by a whole lap inward, and not by waiting or rising', () => {
  const { session, attempt } = begin(named('Dive'));
  session.step(100);
  attempt.dive(-9);
  attempt.dive(6);
  expect([attempt.verdict, attempt.goal]).toEqual(['open', ['depth', 6, 7]]);
  attempt.dive(1);
  expect(attempt.verdict).toBe('won');
});

it('Catch shows torrent bite before it asks for anything', () => {
  const game = begin(named('Catch'));
  const readings = follow(game, () => game.attempt.waits);
  expect(readings).toEqual(['rain', 'torrent', 'torrent −.60']);
  expect(game.attempt.seen.unravelled).toBe(3);
});

it('Arc takes a drag and a comb, and then pays only at half charge', () => {
  const game = begin(named('Arc'));
  const readings = follow(game);
  expect(game.attempt.seen).toMatchObject({ woven: 5, combed: 1, arc: 1 });
  expect(readings).toContain('charge .25/.50');
});

it('Arc starts again when the thread for it is gone', () => {
  const { input, attempt } = begin(named('Arc'));
  input.commit({ tool: 'weave', cells: Array.from({ length: 12 }, (_, column) => cellAt(1, column)) });
  expect(attempt.verdict).toBe('lost');
});

it('Lens lets no torrent through', () => {
  const game = begin(named('Lens'));
  follow(game);
  expect(game.attempt.seen).toMatchObject({ lens: 2, settled: 3 });
  expect(game.attempt.seen.bitten).toBeUndefined();
});

it('Helix misses by three, closes on the storm, and holds only with its last voice', () => {
  const game = begin(named('Helix'));
  const { world } = game.session;
  expect(follow(game, () => game.attempt.seen.lens)).toContain('mismatch 3');
  expect(surveyChain(world).chain.closed).toBe(true);
  expect(game.attempt.cue.reading).toBe('voice 5/8');
  game.session.step();
  expect(world.Tunnel.held).toBe(0);
  follow(game);
  expect(world.Tunnel.outcome).toBe('octave');
});

it('the finished stair, which the help page shows, is a helix', () => {
  const run = beginRun(stair(true));
  advance(run, 12);
  expect(run.world.Tunnel.outcome).toBe('octave');
});

it('a cloud rains on the tick that its letter names', () => {
  const run = beginRun(staged({ 0: '............a.c' }, { charge: 0 }));
  const tops = [1, 2, 3].map(() => {
    advance(run);
    return cellRows(run.world)[0].slice(0, 3);
  });
  expect(tops).toEqual(['|..', '...', '..|']);
});

it('the cursor is walked the short way round, in both directions', () => {
  const cell = cellAt(0, 1);
  const from = (cursor) => nextControl({ tool: 'lens', cells: [cell] }, cursor, false);
  expect([cellAt(6, 1), cellAt(2, 1), beside(cell, -3), beside(cell, 3), cell].map(from)).toEqual([
    'inward',
    'outward',
    'clockwise',
    'counterclockwise',
    'lens',
  ]);
});
