import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { DESCENT_GATES } from '../../../src/study/gates/descent/gates.ts';
import { measureGates } from '../../../src/study/gates/measure.ts';
import { perform } from '../../../src/study/gates/trials.ts';

const gate = (name) => DESCENT_GATES.find((each) => each.name === name);

async function met(name, rules, seeds = ['1']) {
  const verdicts = [];
  const here = async (jobs) => jobs.map(perform);
  for await (const { met } of measureGates([gate(name)], seeds, { descent: true, edition: 2, rules }, here))
    verdicts.push(met);
  return verdicts;
}

const judged = (name, results) => gate(name).claims.map(({ judge }) => judge(results, []).met);

test('neglect loses the first tunnel, and would not without the night', async () => {
  expect(await met('danger', {})).toEqual([true, true]);
  expect(await met('danger', { nightWear: 0, dissolutionWeave: 1 })).toEqual([false, false]);
});

test('where nobody can win, no claim about wins or picks is met', async () => {
  for (const name of ['winnable', 'no-waiting', 'learnable', 'picks']) {
    expect(await met(name, { dissolutionWeave: 300 })).not.toContain(true);
  }
});

test('a Descent that is too short is missed', async () => {
  expect(await met('winnable', { voices: false, holdTicks: 1, weaveCost: 0, catchCost: 0 })).toEqual([
    true,
    false,
  ]);
});

test('waiting, and losses that all lie in one tunnel, are missed', () => {
  const won = (share, longest) => ({ passed: true, cleared: 6, lulls: { share, longest } });
  const lost = (cleared) => ({ passed: false, cleared });
  expect(judged('no-waiting', [won(0.1, 60)])).toEqual([true, false]);
  expect(judged('no-waiting', [won(0.2, 40)])).toEqual([false, true]);
  expect(judged('learnable', [won(), ...[1, 2, 4].map(lost)])).toEqual([true, true, true]);
  expect(judged('learnable', [won(), ...[5, 5, 5, 1, 2].map(lost)])).toEqual([true, true, false]);
  expect(judged('learnable', [won(), won(), won(), ...[1, 2, 4].map(lost)])).toEqual([true, false, true]);
});

test('picks that hardly matter, and a quirk that is always right, are missed', () => {
  const forks = (...tries) => [
    { forks: tries.map((byOffer) => ({ offers: ['a', 'b', 'c'], byOffer, byChance: [1, 1, 1] })) },
  ];
  expect(judged('picks', forks([80, 100, 90], [100, 80, null], [100, 90, 80]))).toEqual([true, true]);
  expect(judged('picks', forks([99, 100, 100], [100, 99, 100], [100, 100, 99]))).toEqual([false, true]);
  expect(judged('picks', forks([80, 100, 90], [80, 100, 90], [100, 90, 80]))).toEqual([true, false]);
});
