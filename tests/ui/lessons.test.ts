import '../../src/modes/modes.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { beside, cellAt } from '../../components/geometry.ts';
import { changedRules } from '../../src/engine/editions/editions.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { Input } from '../../src/ui/input/input.ts';
import { Attempt, LESSON_SESSION } from '../../src/ui/lessons/attempt.ts';
import { COURSE, lessonNamed } from '../../src/ui/lessons/course.ts';
import { setupOf } from '../../src/ui/lessons/lesson.ts';
import { nextControl } from '../../src/ui/lessons/next-control.ts';
import { Session } from '../../src/ui/session/session.ts';
import { vigourOf } from '../../systems/render/looks.ts';

const guided = COURSE.filter(({ cue }) => cue).map((lesson) => [lesson.name, lesson] as const);

/** A lesson in the page's own session and input, with no page. `seen` counts each kind of news. */
function begin(lesson) {
  const session = new Session(beginRun(setupOf(lesson)), LESSON_SESSION);
  const input = new Input(session);
  const attempt = new Attempt(lesson, input);
  const seen = {};
  session.events.on('news', (news) => {
    for (const { kind } of news) seen[kind] = (seen[kind] ?? 0) + 1;
  });
  return { session, input, attempt, seen };
}

function make({ input }, stroke) {
  input.commit(stroke);
  input.turning.settle();
}

/** Copies the ghost until there is a verdict, or for so many steps. */
function follow(game, steps = 200) {
  const { session, attempt } = game;
  for (let step = 0; step < steps && attempt.verdict === 'open'; step++) {
    if (typeof attempt.cue.gesture === 'object') make(game, attempt.cue.gesture);
    else session.jump(1);
  }
  return game;
}

describe.each(guided)('%s', (_, lesson) => {
  it('is won by copying the ghost, within 25 ticks', () => {
    const { attempt, session } = follow(begin(lesson));
    expect(attempt.verdict).toBe('won');
    expect(session.world.Tunnel.tick).toBeLessThanOrEqual(25);
  });

  it('is lost by letting the clock run, and says why', () => {
    const { session, attempt } = begin(lesson);
    session.step(100);
    expect([attempt.verdict, attempt.reason]).toEqual(['lost', lesson.missed]);
  });

  it('after any wrong move, at any point, comes to a verdict by copying the ghost', () => {
    const blunder = fc.tuple(
      fc.constantFrom('weave', 'comb', 'lens', 'turn', 'turn'),
      fc.tuple(fc.nat(3), fc.nat(31)),
      fc.integer({ min: -16, max: 16 }),
    );
    const property = fc.property(fc.nat(4), blunder, (steps, [tool, place, columns]) => {
      const game = follow(begin(lesson), steps);
      make(game, { tool, cells: [cellAt(game.session.world, ...place)], columns });
      expect(follow(game).attempt.verdict).not.toBe('open');
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

it('the first lesson’s weave is dull until the fall lands on it, and stays lit from then on', () => {
  const game = begin(COURSE[0]);
  const lit = [];
  const look = () => lit.push(vigourOf(game.session.world, cellAt(game.session.world, 1, 12)) !== 'dull');
  look();
  game.session.events.on('tick', look);
  follow(game);
  expect(lit.map(Number).join('')).toMatch(/^0{1,7}1+$/);
});

it('a lost lesson can be undone, and its clock then waits', () => {
  const game = begin(lessonNamed('storm'));
  make(game, { tool: 'turn', cells: [cellAt(game.session.world, 3, 0)], columns: -2 });
  game.session.step(40);
  expect(game.attempt.verdict).toBe('lost');
  game.session.undo();
  expect([game.attempt.verdict, game.session.clock.value]).toEqual(['open', 'waiting']);
});

it('every later lesson is the third edition, but for new weather and the dissolution of a tiny board', () => {
  for (const { rules, edition } of COURSE.slice(1).map(setupOf))
    expect([edition, changedRules(rules, 3)]).toEqual([3, { weather: false, dissolutionWeave: 0 }]);
});

it.each([
  ['voice', { woven: 3, arc: expect.any(Number) }],
  ['snap', { snap: 1 }],
  ['comb', { combed: 2 }],
  ['torrent', { unravelled: 1 }],
  ['eye', { blink: 1 }],
  ['lens', { lens: 2, shoved: 1 }],
])('%s shows what it teaches', (name, news) => {
  expect(follow(begin(lessonNamed(name))).seen).toMatchObject(news);
});

it('a turn that stops short, or goes too far, is asked for again from where it stopped', () => {
  const game = begin(lessonNamed('eye'));
  const { gesture } = game.attempt.cue;
  make(game, { ...gesture, columns: gesture.columns + 1 });
  expect(game.attempt.cue.gesture).toEqual({ ...gesture, columns: -1 });
});

it('Comb ends at once when its thread has been spent', () => {
  const game = begin(lessonNamed('comb'));
  make(game, { tool: 'lens', cells: [cellAt(game.session.world, 0, 0)] });
  follow(game, 1);
  expect([game.attempt.verdict, game.attempt.reason]).toEqual(['lost', 'The thread ran out']);
});

it('the Octave takes a weave, a shut eye and a snap, and is lost with its storm', () => {
  const [won, lost] = [begin(lessonNamed('octave')), begin(lessonNamed('octave'))];
  const at = (band, column) => [cellAt(won.session.world, band, column)];
  make(won, { tool: 'weave', cells: at(2, 29) });
  make(won, { tool: 'turn', cells: at(2, 0), columns: -14 });
  for (const game of [won, lost]) {
    make(game, { tool: 'turn', cells: at(1, 0), columns: -6 });
    game.session.step(60);
  }
  expect([won.attempt.verdict, lost.attempt.verdict]).toEqual(['won', 'lost']);
  expect(won.seen).toMatchObject({ blink: 1, snap: expect.any(Number) });
  expect(begin(lessonNamed('octave')).input.hinter.available).toBe(true);
});

it('every link to a lesson of the second edition opens one', () => {
  const old = ['dive', 'catch', 'arc', 'shove', 'eye', 'lens', 'storm', 'helix'];
  expect(old.map((name) => lessonNamed(name).name).join(' ')).toBe(
    'Turn Torrent Voice Turn Eye Lens Storm Octave',
  );
});

it('the cursor is walked the short way round, and then the tool is taken up', () => {
  const { world } = begin(COURSE[0]).session;
  const cell = cellAt(world, 0, 9);
  const from = (cursor) => nextControl(world, { tool: 'comb', cells: [cell] }, cursor, 'turn');
  expect(
    [cellAt(world, 3, 9), cellAt(world, 1, 9), beside(world, cell, -3), beside(world, cell, 3), cell].map(
      from,
    ),
  ).toEqual(['inward', 'outward', 'clockwise', 'counterclockwise', 'tool']);
});
