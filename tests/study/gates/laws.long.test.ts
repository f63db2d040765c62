import { expect, test } from 'vitest';
import { board } from '../../support/board.ts';
import { claimOf, meets } from './meets.ts';

// A gate that cannot fail proves nothing, so each is shown a world that it must turn down.

const laid = (more) => ({ board: { ...board({ 6: '0'.repeat(12) }).setup.board, ...more } });
const one = { seeds: ['1'] };

test.each([
  ['alive', 0, 'no spring comes', { rules: { springEvery: 0 } }],
  ['alive', 0, 'eyes open fast', { rules: { eyeInterval: 12 } }],
  ['momentum', 0, 'bands drift', { edition: 2 }],
  ['momentum', 0, 'someone else turns a band', { tamper: laid({ actions: [[5, 'turn', 2, 1]] }) }],
  ['torsion', 0, 'the offsets cancel', { tamper: laid({ offsets: [1, 7, 0, 0, 0, 0, 0] }) }],
  ['farming', 0, 'one arc is too little weave', { rules: { dissolutionWeave: 120 }, seeds: ['2'] }],
  ['zeno-winter', 0, 'nothing is ever still', { rules: { stillShear: 0 }, ...one }],
  [
    'ripple',
    1,
    'bands touch nothing',
    {
      rules: {
        springEvery: 0,
        snapGlitch: 200,
        wear: 0,
        openingGuards: 0,
        openingSleepers: 0,
        stillShear: 0,
      },
      seeds: ['1', '2', '3'],
    },
  ],
  ['joint', 0, 'a storm adds nothing to an arc’s pay', { rules: { jointYield: 1 }, seeds: ['3', '4', '5'] }],
])('%s, claim %i, is met as it stands, and missed when %s', async (name, index, _, options) => {
  const [control, changed] = [
    await meets(name, index, { seeds: options.seeds }),
    await meets(name, index, options),
  ];
  expect([control, changed]).toEqual([true, false]);
});

test('total motion is met where turning wears weave hard, and missed where it does not', async () => {
  const withWear = (wear) => meets('total-motion', 0, { rules: { wear } });
  expect([await withWear(0.02), await withWear(0)]).toEqual([true, false]);
});

test('the battery is met where torrent goes on draining, and missed where it is harmless', async () => {
  const withBite = (torrentCharge) =>
    meets('battery', 0, { rules: { torrentCharge, tearDrops: 0 }, seeds: ['3', '4'] });
  expect([await withBite(0.15), await withBite(0)]).toEqual([true, false]);
});

test('a dear Lens does not beat turning aside', async () => {
  expect(await meets('battery', 2, { rules: { lensCost: 100 } })).toBe(false);
});

test('a comb does not ripple where nothing snaps', async () => {
  expect(await meets('ripple', 0, { rules: { snapGlitch: 200 } })).toBe(false);
});

test('farming is missed when a farm wins', async () => {
  // Rings all round, with a storm at the break: a helix before the farmer has lifted a finger.
  const ring = '0'.repeat(48);
  const cells = [`@${ring.slice(1)}`, ...Array(6).fill(ring)];
  expect(await meets('farming', 1, { rules: { holdTicks: 1 }, tamper: laid({ cells }) })).toBe(false);
});

test('the battery’s control is missed if the Lens wins with nothing to fear', () => {
  const duels = (won) => Array.from({ length: 10 }, (_, index) => ({ passed: index < won }));
  expect([4, 5].map((won) => claimOf('battery', 1).judge(duels(won)).met)).toEqual([true, false]);
});
