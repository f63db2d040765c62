import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { cellAt } from '../../../components/geometry.ts';
import { beginRun } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { ETUDES, etudeNamed } from '../../../src/modes/etudes/etudes.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { Input } from '../../../src/ui/input/input.ts';
import { PUZZLE_SESSION, Tries } from '../../../src/ui/screens/puzzle/tries.ts';
import { Session } from '../../../src/ui/session/session.ts';

function trying(id) {
  const run = beginRun(situationFrom(etudeNamed(id, 'test').situation));
  const session = new Session(run, PUZZLE_SESSION);
  const { puzzle } = run.setup.board;
  return { session, puzzle, tries: new Tries(session, puzzle), hash: () => stateOf(session.run).hash };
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
  expect([hash(), tries.tape.value]).toEqual([start, []]);
});

test('a hint gives a thought, then points, then shows', () => {
  const { session, tries, puzzle } = trying('out-of-the-air');
  const stages = [1, 2, 3].map(() => {
    tries.askHint();
    return [tries.hint.value.stage, session.world.Tunnel.tick, session.run.log.length];
  });
  expect(stages).toEqual([
    ['thought', 0, 0],
    ['pointed', 6, 0],
    ['shown', 6, 1],
  ]);
  expect([tries.hint.value.text, tries.nextHint, tries.wasShown]).toEqual([
    'Tick 6: weave this cell.',
    'pointed',
    true,
  ]);
  tries.retry();
  session.step(6);
  session.play(puzzle.solution[0].slice(1));
  expect(tries.wasShown).toBe(false);
});

test.each(ETUDES.map(({ id }) => id))('the hints lead to a win of %s, even after a wrong start', (id) => {
  const { session, tries, puzzle } = trying(id);
  session.play(session.world.rules.turns ? ['turn', 1, 1] : ['shove', 0, 0.4]);
  session.step(3);
  for (let asked = 0; asked < 60 && !tries.hint.value?.text.startsWith('No more'); asked++) tries.askHint();
  session.step(puzzle.limit);
  expect(session.run.standing.verdict).toBe('won');
});

test('a turn plays out as it is made, even after a rewind', () => {
  const { session, tries } = trying('two-taps');
  const input = new Input(session);
  session.step(3);
  tries.seek(1);
  input.commit({ tool: 'turn', cells: [cellAt(session.world, 1, 0)], columns: -6 });
  input.elapse(2);
  expect(session.world.Tunnel.tick).toBe(7);
});

test('right moves outlast a hint that points, and a tick back', () => {
  const { session, tries, puzzle } = trying('two-cups');
  const [[tick, ...move]] = puzzle.solution;
  session.step(tick);
  session.play(move);
  for (const _ of ['thought', 'pointed']) tries.askHint();
  expect([tries.hint.value.stage, session.run.log]).toEqual(['pointed', [[tick, ...move]]]);
  session.step();
  tries.seek(tick);
  expect(session.run.log).toEqual([[tick, ...move]]);
});

test('the clock stops at the limit, and Undo goes back from there', () => {
  const { session, puzzle } = trying('two-cups');
  session.step(1);
  session.play(['weave', 2, 5, 0]);
  session.togglePause();
  session.elapse(60);
  expect([session.world.Tunnel.tick, session.running]).toEqual([puzzle.limit, false]);
  expect([session.undo(), session.world.Tunnel.tick, session.run.log]).toEqual([true, 1, []]);
});
