import { expect, test } from 'vitest';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { CATALOGUE, dailySeed, knownWin } from '../../src/players/catalogue/catalogue.ts';
import { perform } from '../../src/study/gates/trials.ts';
import { oneForEachTriple } from '../../src/study/gates/triples.ts';

const { pool, wins } = CATALOGUE;
const seeds = wins.map(({ seed }) => seed);

test.each([
  [0, true],
  [1, true],
  [-1, true],
  [0, false],
])('Classic’s win %i (voices: %s) is still what weaver does', (index, voices) => {
  const setup = setupFrom({ seed: seeds.at(index), pool, rules: { voices } });
  const { score } = perform({ trial: 'weaving', setup });
  expect(score).toBeDefined();
  expect(knownWin(setup)?.score).toEqual(score);
});

test.each([
  [7, 48],
  [4, 24],
])('a par at %i×%i is still what its bot does; if not, run `npm run catalogue`', (bands, columns) => {
  const setup = setupFrom({ seed: seeds[0], edition: 2, shape: { bands, columns } });
  const { bot, score } = knownWin(setup);
  const trial = { weaver: 'roofing', climber: 'climbing', seeker: 'seeking' }[bot];
  expect(perform({ trial, setup }).score).toEqual(score);
});

test('every daily world has a known win in the second edition', () => {
  expect(seeds.filter((seed) => !knownWin(setupFrom({ seed, edition: 2 })))).toEqual([]);
});

test('it has a year of speakable seeds, among them every triple of quirks', () => {
  expect(seeds.length).toBeGreaterThanOrEqual(366);
  expect(seeds.filter((seed) => !/^[a-z]{4}-[a-z]{4}$/.test(seed))).toEqual([]);
  expect(oneForEachTriple(seeds, pool)).toHaveLength(35);
});

test.each([
  ['another seed', { seed: 'constructor' }],
  ['other rules', { rules: { friction: 0.04 } }],
  ['another pool', { pool: pool.slice(1) }],
  ['quirks placed by hand', { quirks: {} }],
])('no win is claimed for %s', (_, change) => {
  expect(knownWin(setupFrom({ seed: seeds[0], pool, ...change }))).toBeUndefined();
});

test('the daily world turns over at midnight UTC, and does not repeat within a year', () => {
  const day = (text) => dailySeed(new Date(text));
  expect(day('2031-03-04T23:30-05:00')).toBe(day('2031-03-05T13:30+09:00'));
  expect(day('2031-03-05T00:00Z')).toBe(day('2031-03-05T23:59:59Z'));
  const year = Array.from({ length: 366 }, (_, days) => dailySeed(new Date(Date.UTC(1969, 6, 1 + days))));
  expect(new Set(year).size).toBe(366);
  expect(seeds).toEqual(expect.arrayContaining(year));
});
