import { expect, test } from 'vitest';
import { GATES } from '../../../src/study/gates/gates.ts';
import { many, meets } from './meets.ts';

const doomed = { rules: { dissolutionWeave: 336 } };
const free = { rules: { weaveCost: 0, catchCost: 0 }, seeds: ['1'] };
const dry = { rules: { hazeGathers: 0.0008, compressionGathers: 0 }, quirks: {}, seeds: ['1'] };

test.each([
  [
    'joint',
    0,
    'a storm adds nothing to an arc’s pay',
    { rules: { jointYield: 1, resonance: 0 }, seeds: many },
  ],
  ['winnable', 0, 'nothing is won', doomed],
  ['winnable', 1, 'weave is free', free],
  ['no-waiting', 0, 'it hardly rains', dry],
  ['no-waiting', 1, 'it hardly rains', dry],
  ['no-waiting', 0, 'nothing is won', doomed],
  ['no-chores', 0, 'eyes open all the time', { rules: { stillTicks: 1, eyeInterval: 1 }, seeds: ['1'] }],
  ['growth', 0, 'voices and rings add nothing', { rules: { resonance: 0, ringYield: 1, jointYield: 1 } }],
  ['monument', 0, 'no arc pays', { rules: { arcCharge: 1, weaveCost: 0, catchCost: 0 } }],
  ['no-one-answer', 0, 'nothing is won', doomed],
  ['no-one-answer', 1, 'only a ring pays well', { rules: { ringYield: 20, resonance: 0 } }],
  ['no-one-answer', 2, 'a ring is wasted time', free],
  ['learnable', 0, 'nothing is won', doomed],
  ['learnable', 0, 'everything is won', free],
  ['no-shortcut', 0, 'nothing is won', doomed],
  ['no-shortcut', 1, 'weave is free', free],
  ['no-shortcut', 1, 'nobody wins, early or late', doomed],
  ['no-shortcut', 2, 'nothing is won', doomed],
])('%s, claim %i, is missed when %s', async (name, index, _, base) => {
  expect(await meets(name, index, base)).toBe(false);
});

test('the battery is met where torrent tears cloth, and missed where it is harmless', async () => {
  const withTorrent = (torrentCharge) => meets('battery', 0, { rules: { torrentCharge }, seeds: many });
  expect([await withTorrent(0.6), await withTorrent(0)]).toEqual([true, false]);
});

test('the battery’s control is missed if the Lens wins with nothing to fear', () => {
  const { judge } = GATES.find(({ name }) => name === 'battery').claims[1];
  const duels = (won) => Array.from({ length: 10 }, (_, index) => ({ passed: index < won }));
  expect([judge(duels(4), []).met, judge(duels(5), []).met]).toEqual([true, false]);
});
