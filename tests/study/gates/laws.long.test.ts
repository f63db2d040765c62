import { expect, test } from 'vitest';
import { board } from '../../support/board.ts';
import { meets } from './meets.ts';

// A gate that cannot fail proves nothing, so each is shown a world that it must turn down.

const laid = (more) => ({ board: { ...board({ 6: '0'.repeat(12) }).setup.board, ...more } });

test.each([
  ['alive', 0, 'rain never settles', { rules: { settleShear: 0, floodShear: 0, openingArc: 0 } }],
  [
    'alive',
    0,
    'eyes freeze everything',
    { rules: { stillShear: 10, blinkShear: 10, multiplyTicks: 3, eyesNeedPeace: false } },
  ],
  ['alive', 0, 'no storm is ever born', { rules: { overchargeTicks: 1000 } }],
  ['momentum', 0, 'someone shoves', { tamper: laid({ actions: [[5, 'shove', 2, 1]] }) }],
  ['momentum', 0, 'matter never changes', { rules: { weather: false } }],
  ['torsion', 0, 'the offsets cancel', { tamper: laid({ offsets: [1, 7, 0, 0, 0, 0, 0] }) }],
  ['farming', 0, 'one arc is too little weave', { rules: { dissolutionWeave: 40 } }],
  ['total-motion', 0, 'shoves do nothing', { rules: { shoveSpin: 0 } }],
  ['zeno-winter', 0, 'nothing is ever still', { rules: { stillShear: 0 }, seeds: ['1'] }],
  [
    'ripple',
    0,
    'strain does nothing',
    { rules: { strainErodes: 0, strainedFlow: 0.3, thirst: 0 }, seeds: ['1', '2', '3'] },
  ],
  ['ripple', 1, 'shoves do nothing', { rules: { shoveSpin: 0 } }],
])('%s, claim %i, is met as it stands, and missed when %s', async (name, index, _, options) => {
  const [control, changed] = [
    await meets(name, index, { seeds: options.seeds }),
    await meets(name, index, options),
  ];
  expect([control, changed]).toEqual([true, false]);
});

test('farming is missed when a farm wins', async () => {
  // Rings all round, with a storm at the break: a helix before the farmer has lifted a finger.
  const ring = '0'.repeat(48);
  const cells = [`@${ring.slice(1)}`, ...Array(6).fill(ring)];
  expect(await meets('farming', 1, { rules: { holdTicks: 1 }, tamper: laid({ cells }) })).toBe(false);
});
