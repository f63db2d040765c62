import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { laidIn } from '../../../components/band-quirks.ts';
import { changedRules } from '../../../src/engine/editions/editions.ts';
import { CLOUD_WEATHER } from '../../../src/engine/setup/clouds.ts';
import { FOUNDING_POOL } from '../../../src/engine/setup/pool.ts';
import { CHAPTERS, collectionOf, ETUDES, etudeNamed } from '../../../src/modes/etudes/etudes.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { luckOf, winsWith } from '../../../src/study/etudes/verify.ts';
import { octave, scratchFile } from '../../support/cli.ts';
import TEMPTING from './tempting.json';

const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const FIRST = etudeNamed('two-cups', 'test').situation;

test('every étude is solved within its pars, and none by waiting', () => {
  const result = octave('etudes', '--json');
  expect(linesOf(result)).toEqual(
    ETUDES.map(({ id, title, chapter, par }) => ({ id, title, chapter, par, solved: true, idleWins: false })),
  );
  expect(result.status).toBe(0);
});

test('every chapter has five, the latest edition’s come first, and no id is used twice', () => {
  expect(ETUDES.map(({ edition, chapter }) => [edition, chapter])).toEqual(
    [3, 2].flatMap((edition) => CHAPTERS[edition].flatMap((_, index) => Array(5).fill([edition, index + 1]))),
  );
  expect(new Set(ETUDES.map(({ id }) => id)).size).toBe(50);
});

test.each(collectionOf(3))(
  '$id keeps the third edition’s rules, and its tempting tries lose',
  ({ id, situation }) => {
    const setup = situationFrom(situation);
    expect(changedRules(setup.rules, 3)).toEqual({ weather: false, dissolutionWeave: 0 });
    expect(Object.keys(TEMPTING[id])).not.toEqual([]);
    for (const [name, moves] of Object.entries(TEMPTING[id]))
      expect(winsWith(setup, moves), name).toBe(false);
  },
);

test('luck turns bands, where they are turned', () => {
  const { situation } = etudeNamed('two-taps', 'test');
  const anyTurn = situationFrom({ ...situation, goal: { reach: [{ of: 'shoved', least: 1 }] } });
  expect(luckOf(anyTurn, 20)).toBeGreaterThan(0.3);
});

test('the second edition’s keep its rules, and meet every founding quirk', () => {
  const setups = collectionOf(2).map(({ situation }) => situationFrom(situation));
  const mayChange = [...Object.keys(CLOUD_WEATHER), 'dissolutionWeave', 'voices'];
  for (const { edition, rules, board } of setups) {
    expect(edition).toBe(2);
    expect(mayChange).toEqual(expect.arrayContaining(Object.keys(changedRules(rules, 2))));
    expect(board.puzzle.limit).toSatisfy((limit) => limit >= 10 && limit <= 80);
    expect(board.puzzle.text && board.puzzle.hint).toBeTruthy();
  }
  const quirks = setups.flatMap(({ quirks }) => laidIn(quirks).map(([, name]) => name));
  expect(new Set(quirks)).toEqual(new Set(FOUNDING_POOL));
});

test.each([
  [
    'a par that its solution misses',
    { par: { ...FIRST.par, thread: FIRST.par.thread - 1 } },
    { solved: false },
  ],
  ['a solution that loses', { solution: FIRST.solution.slice(1) }, { solved: false }],
  [
    'a solution with a refused move',
    { solution: [[0, 'comb', 4, 4, 1], ...FIRST.solution] },
    { solved: false },
  ],
  [
    'a goal that waiting reaches',
    { goal: { reach: [{ of: 'tick', least: 2 }] } },
    { solved: true, idleWins: true },
  ],
])('the command fails %s', (_, changes, found) => {
  const result = octave('etudes', '--json', scratchFile('mine.json', { ...FIRST, ...changes }));
  expect(linesOf(result)).toMatchObject([found]);
  expect(result.status).toBe(1);
});

test('the command fails a puzzle that luck wins, and shows what seeker finds', () => {
  const easy = { ...FIRST, goal: { reach: [{ of: 'woven', least: 1 }] }, solution: FIRST.solution.slice(1) };
  const result = octave('etudes', '--json', '--luck', '40', '--seek', '100', scratchFile('easy.json', easy));
  const [{ luck, ...rest }] = linesOf(result);
  expect(luck).toBeGreaterThan(0.3);
  expect(rest).toMatchObject({ solved: true, idleWins: false, seeker: { ticks: 0, shoves: 0 } });
  expect(result.status).toBe(1);
});

test('an unknown étude is bad input', () => {
  expect(octave('etudes', 'nine')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no étude "nine"'),
  });
});

test('sim and replay judge a goal', () => {
  const puzzle = scratchFile('mine.json', { ...FIRST, actions: [...FIRST.solution, [1, 'comb', 4, 4, 1]] });
  const record = scratchFile('run.json', '');
  const played = octave('sim', '--situation', puzzle, '--ticks', '12', '--record', record);
  for (const { stdout } of [played, octave('replay', record)]) {
    expect(stdout).toContain('goal won: 9 ticks');
    expect(stdout).toContain('[1,"comb",4,4,1] was refused');
  }
});
