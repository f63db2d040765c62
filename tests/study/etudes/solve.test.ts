import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { solve } from '../../../src/study/etudes/solve.ts';
import { winsWith } from '../../../src/study/etudes/verify.ts';
import { board } from '../../support/board.ts';

const SMALL = { edition: 2, shape: { bands: 4, columns: 24 } };

test('it solves a puzzle, and finds nothing where there is nothing', () => {
  const goal = { reach: [{ of: 'caught', least: 2 }] };
  const puzzle = (thread) => board({ 0: '..|...|' }, { ...SMALL, thread, limit: 6, goal }).setup;
  expect(winsWith(puzzle(20), solve(puzzle(20), 300).moves)).toBe(true);
  expect(solve(puzzle(1), 100)).toBeNull();
});
