import { expect, test } from 'vitest';
import { recordingFrom, recordingOf, resume } from '../../src/engine/files/recording.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { hashOf } from '../../src/engine/snapshot/snapshot.ts';
import { goalOf } from '../../src/ui/hud/goal.ts';
import { CONTROLS } from '../../src/ui/input/controls.ts';
import { board } from '../support/board.ts';
import { desk } from './desk.ts';

function table(clock = 'waiting', seed = 'lock') {
  const run = beginRun(setupFrom({ seed, edition: 3, quirks: {} }));
  const hands = desk(run, clock);
  function hold(band, columns) {
    hands.pointing.press(1, hands.at(band, 20), 'plain');
    hands.pointing.move(1, hands.at(band, 20 + columns));
  }
  return { ...hands, run, hold };
}

test.each([
  ['a', 2, 5],
  ['b', 6, -13],
  ['c', 0, 23],
])('in world %s, the picture of band %i turned by %i is the world that comes', (seed, band, columns) => {
  const { run, session, input, pointing, hold, moves } = table('waiting', seed);
  hold(band, columns);
  const shown = hashOf(session.shown);
  expect([session.shown.Band.position[band], run.world.Tunnel.tick]).toEqual([columns, 0]);
  pointing.lift(1);
  input.elapse(2);
  expect(moves()).toEqual([['turn', band, columns]]);
  expect(hashOf(run.world)).toBe(shown);
});

test('a drag that comes back to its start is no move, and one past a whole round stops short of it', () => {
  const { pointing, hold, at, moves } = table();
  hold(3, 4);
  pointing.move(1, at(3, 20));
  pointing.lift(1);
  hold(3, 200);
  pointing.lift(1);
  expect(moves()).toEqual([['turn', 3, 47]]);
});

test('a turn can be undone until the world catches up with it', () => {
  const { run, session, input, pointing, hold, moves } = table();
  hold(3, 4);
  pointing.lift(1);
  input.elapse(0.5);
  CONTROLS.undo.use(input);
  input.elapse(2);
  expect([moves(), run.world.Tunnel.tick, session.shown.Band.position[3]]).toEqual([[], 0, 0]);
});

test('keys and the gamepad turn the band under the cursor, and turns queue while the game is paused', () => {
  const { run, input, pointing, keys, pad, at, moves } = table('paused');
  pointing.hover(at(4, 0));
  keys.press('KeyK', CONTROLS.nudgeOn);
  keys.release('KeyK');
  pad.read(['LB'], 0);
  pad.read([], 0);
  input.elapse(5);
  expect(moves()).toEqual([
    ['turn', 4, 4],
    ['turn', 4, -1],
  ]);
  expect(run.world.Tunnel.tick).toBe(0);
});

test('a hint is searched for over several frames, changes nothing, and marks the run through a save', () => {
  const { run, input } = table();
  const before = hashOf(run.world);
  expect(recordingOf(run).hinted).toBeUndefined();
  CONTROLS.hint.use(input);
  expect(input.hinter.hint.value.text).toBe('Searching…');
  while (!run.hinted) input.elapse(0.016);
  expect(input.hinter.hint.value.text).toMatch(/^(Turn|Weave|Comb|Plant|Let)/);
  expect(hashOf(run.world)).toBe(before);
  expect(resume(recordingFrom(JSON.parse(JSON.stringify(recordingOf(run))))).hinted).toBe(true);
});

test('the goal line lists the last few bands that lack a voice, and counts more', () => {
  const voiced = (...bands) => Object.fromEntries(bands.map((band) => [band, '00000000']));
  const missing = (rows) => goalOf(board(rows, { edition: 3 }).world).missing[0];
  expect(missing({ ...voiced(0, 1, 2, 4, 6), 3: '0000000' })).toBe('a voice in bands 3, 5');
  expect(missing(voiced(2, 6))).toBe('5 voices');
});
