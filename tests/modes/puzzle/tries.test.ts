import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { beginRun } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { ETUDES, etudeNamed } from '../../../src/modes/etudes/etudes.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { Tries } from '../../../src/ui/etudes/tries.ts';
import { Session } from '../../../src/ui/session.ts';

function trying(id) {
  const run = beginRun(situationFrom(etudeNamed(id, 'test').situation));
  const session = new Session(run);
  session.open(run, { kind: 'etude', clock: 'paused' });
  const tries = new Tries(session, run.setup.board.puzzle);
  session.on('news', () => tries.record());
  return { session, tries, hash: () => stateOf(session.run).hash };
}

test('time runs both ways, and later moves stay until play goes on', () => {
  const { session, tries, hash } = trying('two-cups');
  const start = hash();
  session.step(2);
  session.play(['weave', 2, 5, 0]);
  session.step(3);
  const later = hash();
  tries.seek(0);
  expect(hash()).toBe(start);
  tries.seek(5);
  expect(hash()).toBe(later);
  tries.seek(1);
  session.step();
  tries.seek(5);
  expect(session.run.log).toEqual([]);
  session.play(['weave', 2, 9, 0]);
  tries.retry();
  expect([hash(), tries.tape]).toEqual([start, []]);
});

test('a hint gives a thought, then points, then shows', () => {
  const { session, tries } = trying('out-of-the-air');
  const stages = [1, 2, 3].map(() => {
    tries.askHint();
    return [tries.hint.stage, session.world.Tunnel.tick, session.run.log.length];
  });
  expect(stages).toEqual([
    ['thought', 0, 0],
    ['pointed', 6, 0],
    ['shown', 6, 1],
  ]);
  expect([tries.hint.text, tries.nextHint, tries.wasShown]).toEqual(['Tick 6: weave this cell.', null, true]);
  tries.retry();
  session.step(6);
  session.play(tries.puzzle.solution[0].slice(1));
  expect(tries.wasShown).toBe(false);
});

test.each(ETUDES.map(({ id }) => id))('the hints lead to a win of %s, even after a wrong start', (id) => {
  const { session, tries } = trying(id);
  session.play(['shove', 0, 0.4]);
  session.step(3);
  while (tries.nextHint) tries.askHint();
  session.step(tries.puzzle.limit);
  expect(session.run.standing.verdict).toBe('won');
});
