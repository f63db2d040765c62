import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { cellAt } from '../../../components/geometry.ts';
import { recordingOf } from '../../../src/engine/files/recording.ts';
import { replay } from '../../../src/engine/files/replay.ts';
import { beginRun } from '../../../src/engine/run/run.ts';
import { stateOf } from '../../../src/engine/run/state.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { tryMoves } from '../../../src/modes/puzzle/tries.ts';
import { letPlay } from '../../../src/players/bots/bot.ts';
import { botNamed } from '../../../src/players/bots/bots.ts';
import { routeOf } from '../../../src/players/bots/seeker/route.ts';
import { solve } from '../../../src/players/bots/seeker/solve.ts';
import { board } from '../../support/board.ts';

const SMALL = { edition: 2, shape: { bands: 4, columns: 24 } };

function played(bot, options) {
  const run = beginRun(setupFrom(options));
  letPlay(botNamed(bot), run, 600);
  return run;
}

test('it wins sooner than the weaver, with moves that replay', () => {
  const [sought, woven] = ['seeker', 'weaver'].map((bot) => played(bot, { seed: 'sooner', ...SMALL }));
  expect(stateOf(replay(recordingOf(sought)))).toMatchObject({
    outcome: 'octave',
    hash: stateOf(sought).hash,
  });
  expect(stateOf(sought).tick).toBeLessThan(stateOf(woven).tick);
});

test('a route is priced by what it still lacks', () => {
  const priceOf = (rows) => {
    const { world } = board(rows, { ...SMALL, rules: { voices: false, weaveCost: 2 } });
    return routeOf(world, { joint: cellAt(world, 3, 0), way: 1, side: 1, anchor: [0, 0], salt: 0 }).price;
  };
  // The seam carries column 0 to column 3, so the way home is six cells.
  expect(priceOf({ 3: '@' })).toBeCloseTo(12, 0);
  expect(priceOf({ 0: '0000', 1: '0', 2: '1', 3: '@' })).toBeCloseTo(1, 0);
});

test('it solves a puzzle, and finds nothing where there is nothing', () => {
  const puzzle = (thread) =>
    board({ 0: '..|...|' }, { ...SMALL, thread, limit: 6, goal: { reach: [{ of: 'caught', least: 2 }] } });
  const { moves } = solve(puzzle(20), 300);
  expect(tryMoves(puzzle(20).setup, moves, 6).standing.verdict).toBe('won');
  expect(solve(puzzle(1), 100)).toBeNull();
});
