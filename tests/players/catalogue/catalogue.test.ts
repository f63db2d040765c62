import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealQuirks, FOUNDING_POOL } from '../../../src/engine/setup/pool.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { knownWin } from '../../../src/players/catalogue/catalogue.ts';
import classic from '../../../src/players/catalogue/classic.json';
import { CALENDAR, dailySeed } from '../../../src/players/catalogue/daily.ts';
import { perform } from '../../../src/study/gates/trials.ts';

const seeds = CALENDAR;
const pool = FOUNDING_POOL;

test('Classic’s file is the one that was released, byte for byte', () => {
  const digest = createHash('sha256')
    .update(readFileSync('src/players/catalogue/classic.json'))
    .digest('hex');
  expect(digest).toBe('27bcba8b8994704f061a75988c8816e96fa6525f94554bf4beb4801341cf0fa7');
});

test('Classic’s pars are those of its file, in the full game and the short, and in no other shape', () => {
  const parOf = (more) => knownWin(setupFrom({ seed: seeds[0], edition: 1, ...more }))?.score;
  const [full, short] = classic.wins[seeds[0]].map(([ticks, thread, watchers]) => ({
    ticks,
    thread,
    watchers,
  }));
  expect([parOf({}), parOf({ rules: { voices: false } })]).toEqual([full, short]);
  expect([parOf({ shape: { bands: 5 } }), parOf({ shape: { torsion: 1 } })]).toEqual([undefined, undefined]);
});

test.each([
  [7, 48],
  [4, 24],
])('a par at %i×%i is still what its bot does; if not, run `npm run catalogue`', (bands, columns) => {
  const setup = setupFrom({ seed: seeds[0], edition: 2, shape: { bands, columns } });
  const { bot, score } = knownWin(setup);
  const trial = { weaver: 'weaving', climber: 'climbing', seeker: 'seeking' }[bot];
  expect(perform({ trial, setup }).score).toEqual(score);
});

test('every daily world has a known win in the second edition', () => {
  expect(seeds.filter((seed) => !knownWin(setupFrom({ seed, edition: 2 })))).toEqual([]);
});

test('it has a year of speakable seeds, among them every triple of quirks', () => {
  expect(seeds.length).toBeGreaterThanOrEqual(366);
  expect(seeds.filter((seed) => !/^[a-z]{4}-[a-z]{4}$/.test(seed))).toEqual([]);
  const triples = seeds.map((seed) => String(Object.values(dealQuirks(seed, pool, 3)).sort()));
  expect(new Set(triples).size).toBe(35);
});

test.each([
  ['another seed', { seed: 'constructor' }],
  ['other rules', { rules: { friction: 0.04 } }],
  ['another torsion', { shape: { torsion: 1 } }],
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
