import { expect, test } from 'vitest';
import { advance } from '../../../src/engine/run/run.ts';
import { winningStorm } from '../../../src/study/gates/storms.ts';
import { thirdBoard } from '../../support/board.ts';
import { claimOf, meets } from './meets.ts';

const second = { edition: 2, seeds: ['1'] };
const doomed = { rules: { dissolutionWeave: 336 }, seeds: ['1'] };
const easy = {
  shape: { bands: 4, columns: 32 },
  rules: { weaveCost: 0, catchCost: 0, torrentCharge: 0, tearDrops: 0, openingSleepers: 0 },
  quirks: {},
  seeds: ['1', '2'],
};
const dull = { rules: { weaveCost: 0, combCost: 0, catchCost: 0, holdTicks: 60 }, seeds: ['1', '2', '3'] };

test.each([
  ['winnable', 0, 'nothing is won', doomed],
  ['winnable', 1, 'weave is free', easy],
  ['ladder', 0, 'nothing is won', doomed],
  ['ladder', 1, 'the rules are the second edition’s', second],
  ['ladder', 1, 'the game is mostly its hold', dull],
  ['ladder', 2, 'nothing is won', doomed],
  ['not-luck', 0, 'the rules are the second edition’s', second],
  ['not-luck', 0, 'the game is mostly its hold', dull],
  ['turned-not-painted', 0, 'the rules are the second edition’s', second],
  ['turned-not-painted', 1, 'the rules are the second edition’s', second],
  ['every-part-matters', 4, 'torrent has no bite to take away', easy],
  ['no-one-ending', 0, 'no storm sleeps', easy],
  ['no-one-ending', 0, 'nothing is won', doomed],
])('%s, claim %i, is missed when %s', async (name, index, _, base) => {
  expect(await meets(name, index, base)).toBe(false);
});

const games = (...ticks) => ticks.map((each) => (each ? { passed: true, score: { ticks: each } } : {}));

test('a ratio is of medians, and a loss counts as the longest game', () => {
  const met = (...ticks) => claimOf('ladder', 1).judge(games(...ticks), games(90, 100, 700)).met;
  expect([met(100, 149, 700), met(100, 150, 700), met(100, null, null)]).toEqual([false, true, true]);
});

test('a part must move a quarter of the worlds, either way, and twice as many as dice do', () => {
  const usual = games(100, 100, 100, 100);
  const met = (changed, rerolled) => claimOf('every-part-matters', 0).judge(changed, usual, rerolled).met;
  expect([
    met(games(119, 81, 100, 100), usual),
    met(games(80, 100, 100, 100), usual),
    met(games(80, 100, 100, 100), games(100, 100, 100, 120)),
    met(games(80, null, 100, 100), games(100, 100, 100, 120)),
  ]).toEqual([false, true, false, true]);
});

test('one kind of storm may win three games in four, and no more', () => {
  const met = (...storms) =>
    claimOf('no-one-ending', 0).judge(storms.map((storm) => ({ passed: true, storm }))).met;
  expect([met('made', 'made', 'made', 'wild'), met('made', 'made', 'made', 'made', 'wild')]).toEqual([
    true,
    false,
  ]);
});

test('a winning storm is told by whether it was born in play, and on the player’s weave', () => {
  const ring = '0'.repeat(48);
  const run = thirdBoard({ ...Array(7).fill(ring), 0: `@${ring.slice(2)}` });
  advance(run);
  const born = new Set([run.world.shape.firstCell]);
  const woven = { ...run, log: [[0, 'weave', 0, 0, 0]] };
  expect([winningStorm(run, new Set()), winningStorm(run, born), winningStorm(woven, born)]).toEqual([
    'woken',
    'wild',
    'made',
  ]);
});
