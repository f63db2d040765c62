import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt } from '../../components/geometry.ts';
import { recordingOf, resume } from '../../src/engine/files/recording.ts';
import { replay } from '../../src/engine/files/replay.ts';
import { runAt } from '../../src/engine/run/rewind.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { stateOf } from '../../src/engine/run/state.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { hashOf } from '../../src/engine/snapshot/snapshot.ts';
import { board } from '../support/board.ts';
import { anyActionIn, anyMovesIn, anyShape, playMoves } from '../support/moves.ts';
import { desk } from './desk.ts';

describe('undo', () => {
  test('leaves a run as if the moves had never been made, before a reload or after', () => {
    const games = anyShape.chain((shape) =>
      fc.tuple(
        fc.constant(shape),
        anyMovesIn(shape),
        fc.array(anyActionIn(shape), { minLength: 3, maxLength: 8 }),
      ),
    );
    fc.assert(
      fc.property(fc.nat(), games, fc.boolean(), (seed, [shape, past, tried], reloads) => {
        const rules = { openingThread: 200, dissolutionWeave: 0 };
        let { session } = desk(
          playMoves(beginRun(setupFrom({ seed: String(seed), shape, edition: 2, rules })), past),
        );
        session.step();
        const before = tried.flatMap((action) => {
          const recording = structuredClone(recordingOf(session.run));
          return session.play(action) ? [] : [recording];
        });
        if (reloads) ({ session } = desk(resume(recordingOf(session.run), 'save')));
        for (const recording of before.reverse()) {
          expect(session.undo('move')).toBe(true);
          expect(recordingOf(session.run)).toEqual(recording);
        }
        expect(session.undo('move')).toBe(false);
        session.step(20);
        expect(stateOf(replay(recordingOf(session.run)))).toEqual(stateOf(session.run));
      }),
      { seed: 1, numRuns: 5 },
    );
  });

  test('takes back a drag whole, or one move of it', () => {
    const { session, input, moves } = desk(board({}, { thread: 99 }));
    for (const band of [1, 2])
      input.commit({ tool: 'weave', cells: [0, 1, 2].map((column) => cellAt(session.world, band, column)) });
    const left = ['move', 'gesture', 'gesture'].map((what) => session.undo(what) && moves().length);
    expect([left, session.world.Tunnel.thread]).toEqual([[5, 3, 0], 99]);
  });

  test('takes back the shove that a gesture had left for later, but never that shove alone', () => {
    const { session, input, moves } = desk(board({}, { watchers: [[3, 4]] }));
    const closeEye = () => input.commit(input.click(cellAt(session.world, 3, 4)));
    closeEye();
    session.undo();
    session.step(3);
    expect(moves()).toEqual([]);
    closeEye();
    session.step();
    expect([session.undo(), moves().length]).toEqual([false, 2]);
  });

  test('does not take back giving up', () => {
    const { session } = desk(board({}));
    session.play(['resign']);
    expect(session.undo()).toBe(false);
  });
});

test('a look ahead shows what will come, and any move brings back the present', () => {
  const { session, input } = desk(board({ 0: '|' }, { watchers: [[3, 4]], actions: [[2, 'shove', 5, 1]] }));
  input.commit(input.click(cellAt(session.world, 3, 4)));
  const fork = session.fork();
  fork.step(5);
  session.peek(5);
  expect([hashOf(session.shown), session.world.Tunnel.tick]).toEqual([hashOf(fork.world), 0]);
  session.step(5);
  expect(session.shown).toBe(session.world);
  expect(hashOf(session.world)).toBe(hashOf(fork.world));
});

test('a run can be opened as it stood', () => {
  const { session } = desk(beginRun(setupFrom({ seed: 'back', edition: 1 })));
  session.play(['weave', 2, 2, 0]);
  session.step(4);
  const then = stateOf(session.run);
  session.play(['shove', 2, 1]);
  session.step(4);

  session.open(runAt(session.run, 4));
  expect(stateOf(session.run)).toEqual(then);
});
