import '../../src/modes/modes.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WEAVE_NAMES } from '../../assets-gen/weave.ts';
import { beside, cellAt } from '../../components/geometry.ts';
import { changedRules } from '../../src/engine/editions/editions.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { Input } from '../../src/ui/input/input.ts';
import { namePlan } from '../../src/ui/input/words.ts';
import { Attempt, LESSON_SESSION } from '../../src/ui/lessons/attempt.ts';
import { COURSE, lessonNamed } from '../../src/ui/lessons/course.ts';
import { setupOf } from '../../src/ui/lessons/lesson.ts';
import { nextControl } from '../../src/ui/lessons/next-control.ts';
import { shownHint } from '../../src/ui/session/hint.ts';
import { Session } from '../../src/ui/session/session.ts';
import { vigourOf } from '../../systems/render/looks.ts';
import { LIT_BY_TICK, OCTAVE_LINE } from '../support/moves.ts';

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
  it('is won by copying the ghost, within 30 ticks', () => {
    const { attempt, session } = follow(begin(lesson));
    expect(attempt.verdict).toBe('won');
    expect(session.world.Tunnel.tick).toBeLessThanOrEqual(30);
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
  expect(lit).toEqual(lit.map((_, tick) => tick >= LIT_BY_TICK));
});

it('a lost lesson can be undone, and its clock then waits', () => {
  const game = begin(lessonNamed('storm'));
  make(game, { tool: 'turn', cells: [cellAt(game.session.world, 3, 0)], columns: -2 });
  game.session.step(100);
  expect(game.attempt.verdict).toBe('lost');
  game.session.undo();
  expect([game.attempt.verdict, game.session.clock.value]).toEqual(['open', 'waiting']);
});

it('every lesson between the first and the last is the third edition, but for new weather and the dissolution of a tiny board', () => {
  for (const { rules, edition } of COURSE.slice(1, -1).map(setupOf))
    expect([edition, changedRules(rules, 3)]).toEqual([3, { weather: false, dissolutionWeave: 0 }]);
});

it.each([
  ['voice', { woven: 8, arc: expect.any(Number) }],
  ['link', { snap: 1 }],
  ['comb', { combed: 2 }],
  ['torrent', { unravelled: 1, blink: 1 }],
  ['storm', { storm: 1 }],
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

it('a task hides its answer until the player asks for it', () => {
  const { attempt } = begin(lessonNamed('eye'));
  expect(attempt.task).toContain('Shut the eye');
  attempt.helped.value = true;
  expect([attempt.task, attempt.cue.gesture.tool]).toEqual([undefined, 'turn']);
});

it('across the seam, the run that looks alike does not link', () => {
  const game = begin(lessonNamed('twist'));
  make(game, { tool: 'turn', cells: [cellAt(game.session.world, 0, 13)], columns: 5 });
  game.session.step(10);
  expect([game.attempt.verdict, game.seen.snap]).toEqual(['lost', 1]);
});

it('the Octave takes earning, weaving, a snap and a shut eye, and is lost in the dark', () => {
  const [won, lost] = [begin(lessonNamed('octave')), begin(lessonNamed('octave'))];
  for (const step of OCTAVE_LINE)
    if (typeof step === 'number') won.session.step(step);
    else expect(won.session.play(step)).toBeNull();
  lost.session.step(300);
  expect([won.attempt.verdict, lost.attempt.verdict]).toEqual(['won', 'lost']);
  expect(won.seen).toMatchObject({ blink: 1, woven: 3, snap: expect.any(Number) });
  expect(begin(lessonNamed('octave')).input.hinter.available).toBe(true);
});

it('the comb says which band it will match, and for how much, even when that is too much', () => {
  const { input, session } = begin(lessonNamed('comb'));
  const words = () => namePlan(input.plan({ tool: 'comb', cells: [cellAt(session.world, 2, 19)] }));
  expect(words()).toBe('comb −1 · costs 20 · matches band 1 after 2, for 40 in all');
  session.world.Tunnel.thread = 19;
  expect(words()).toBe('not enough thread · needs 20 · matches band 1 after 2, for 40 in all');
});

it('a hint names the brush only where a plain click would aim at another pattern', () => {
  const { world } = begin(lessonNamed('comb')).session;
  const words = (way) =>
    shownHint(world, { moves: Array(2).fill(['comb', 2, 19, way]), why: 'link it' }).text;
  expect(words(-1)).toBe('Comb the white-ringed run in band 2 by 2 steps, to link it');
  expect(words(1)).toContain(`with the ${WEAVE_NAMES[4]} brush`);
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
