import '../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { cellAt } from '../../components/geometry.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { CONTROLS } from '../../src/ui/input/controls.ts';
import { isEnter } from '../../src/ui/kit/fields.tsx';
import { board } from '../support/board.ts';
import { playPar } from '../support/descent.ts';
import { desk } from './desk.ts';

// A gesture does what it showed, once.

test.each([
  ['closing an eye', { tool: 'weave' }],
  ['a nudge', { tool: 'nudge', turn: 1 }],
  ['a match', { tool: 'match' }],
])('%s twice in a tick is made once, and can be made again after Undo', (_, gesture) => {
  const spin = [0, 0, 0, gesture.tool === 'match' ? 0.5 : 0, 0, 0, 0];
  const { session, input, moves } = desk(board({}, { watchers: [[3, 4]], spin, edition: 2 }));
  const stroke = { ...gesture, cells: [cellAt(session.world, 3, 4)] };
  input.commit(stroke);
  const once = moves();
  input.commit(stroke);
  expect([once.length > 0, moves()]).toEqual([true, once]);
  session.undo();
  input.commit(stroke);
  expect(moves()).toEqual(once);
});

test.each([1, 8])('at speed %i, Undo a second after a gesture is in time', (speed) => {
  const { session, input, moves } = desk(board({}, { thread: 9 }), 'running');
  session.speed.value = speed;
  input.elapse(0.45);
  input.commit(input.click(cellAt(session.world, 3, 4)));
  expect(moves()).toHaveLength(1);
  input.elapse(1);
  CONTROLS.undo.use(input);
  expect(moves()).toEqual([]);
});

test('after a pick, the next tunnel waits for the first move', () => {
  const run = playPar(beginRun(setupFrom({ seed: 'waits', descent: true })));
  const { session, input } = desk(run, 'running');
  expect(session.play(['pick', 0, 0])).toBeNull();
  const { tick } = session.world.Tunnel;
  input.elapse(5);
  expect([session.world.Tunnel.tick, session.clock.value]).toEqual([tick, 'waiting']);
});

test('a pointer that crosses bands on its way to the tray leaves the band that was pressed', () => {
  const { pointing, input, at } = desk(board({}));
  pointing.press(1, at(4, 0), 'plain');
  pointing.lift(1);
  for (const band of [3, 2, 1, 0]) pointing.move(1, at(band, 0));
  expect(input.band.value).toBe(4);
});

test('the Enter that confirms a word in an input method is no Enter', () => {
  const keys = [{ keyCode: 13 }, { keyCode: 229 }, { keyCode: 13, isComposing: true }];
  expect(keys.map((key) => isEnter({ key: 'Enter', ...key }))).toEqual([true, false, false]);
});
