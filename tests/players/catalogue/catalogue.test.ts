import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealQuirks, FOUNDING_POOL } from '../../../src/engine/setup/pool.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { knownWin } from '../../../src/players/catalogue/catalogue.ts';
import classic from '../../../src/players/catalogue/classic.json';
import { CLASSIC_SEEDS } from '../../../src/players/catalogue/classic.ts';
import { dailyWorldOn } from '../../../src/players/catalogue/daily.ts';
import { THIRD_SEEDS } from '../../../src/players/catalogue/third.ts';
import { parOf } from '../../../src/study/par.ts';

const seeds = CLASSIC_SEEDS;
const pool = FOUNDING_POOL;

test.each([
  ['classic', '27bcba8b8994704f061a75988c8816e96fa6525f94554bf4beb4801341cf0fa7'],
  ['second', 'ec48f727fb2ce0363936697a4e111270c0860c84f8e7b9b84aa43373eac201c4'],
])('%s.json is the file that was released, byte for byte', (name, digest) => {
  const bytes = readFileSync(`src/players/catalogue/${name}.json`);
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(digest);
});

test('the third edition’s seeds are those that were released, in the calendar’s order', () => {
  expect(createHash('sha256').update(String(THIRD_SEEDS)).digest('hex')).toBe(
    '27fc7d7eb95a8140018e5fad8ddcc6b9db84c56adf09d7eb5df1147170cc3f97',
  );
});

test('Classic’s pars are those of its file, in the full game and the short, and in no other shape', () => {
  const scoreIn = (more) => knownWin(setupFrom({ seed: seeds[0], edition: 1, ...more }))?.score;
  const [full, short] = classic.wins[seeds[0]].map(([ticks, thread, watchers]) => ({
    ticks,
    thread,
    watchers,
  }));
  expect([scoreIn({}), scoreIn({ rules: { voices: false } })]).toEqual([full, short]);
  expect([scoreIn({ shape: { bands: 5 } }), scoreIn({ shape: { torsion: 1 } })]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a third-edition world still earns its par; if not, run `npm run catalogue`', () => {
  const setup = setupFrom({ seed: THIRD_SEEDS[0], edition: 3 });
  expect(parOf(setup)).toEqual(knownWin(setup).score);
});

test('a world that cannot be won earns no par', () => {
  const rules = { weaveCost: 100, openingThread: 0, arcYield: 0 };
  expect(parOf(setupFrom({ seed: THIRD_SEEDS[0], edition: 3, rules }))).toBeUndefined();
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
  expect(knownWin(setupFrom({ seed: THIRD_SEEDS[0], pool, ...change }))).toBeUndefined();
});

test('the daily world turns over at midnight UTC, and does not repeat within a year', () => {
  const day = (text) => dailyWorldOn(new Date(text)).seed;
  expect(day('2031-03-04T23:30-05:00')).toBe(day('2031-03-05T13:30+09:00'));
  expect(day('2031-03-05T00:00Z')).toBe(day('2031-03-05T23:59:59Z'));
  const year = Array.from(
    { length: 366 },
    (_, days) => dailyWorldOn(new Date(Date.UTC(1969, 6, 1 + days))).seed,
  );
  expect(new Set(year).size).toBe(366);
  expect(seeds).toEqual(expect.arrayContaining(year));
});

test('the daily world moves to the third edition on 1 February 2027, and goes through its whole catalogue', () => {
  expect(dailyWorldOn(new Date('2027-01-31T23:59:59Z')).edition).toBe(2);
  const days = THIRD_SEEDS.map((_, day) => dailyWorldOn(new Date(Date.UTC(2027, 1, 1 + day))));
  expect(days).toEqual(THIRD_SEEDS.map((seed) => ({ seed, edition: 3 })));
});
