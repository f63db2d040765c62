import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { DESCENT_GATES } from '../../../src/study/gates/descent/gates.ts';
import { measureGates } from '../../../src/study/gates/measure.ts';
import { perform } from '../../../src/study/gates/trials.ts';

const gate = (name) => DESCENT_GATES.find((each) => each.name === name);

async function met(name, options) {
  const verdicts = [];
  const here = async (jobs) => jobs.map(perform);
  for await (const { met } of measureGates([gate(name)], ['1'], { descent: true, ...options }, here))
    verdicts.push(met);
  return verdicts;
}

const judged = (name, results) => gate(name).claims.map(({ judge }) => judge(results).met);

test('where nobody can win, thought, the learner and the gentle recipe are all missed', async () => {
  const rules = { dissolutionWeave: 300 };
  expect(await met('thought', { rules })).toEqual([false]);
  expect(await met('learner', { rules })).toEqual([false]);
  expect(await met('recipe', { rules })).toEqual([true, false]);
});

test('where the recipe gets through standard light, its gate is missed', async () => {
  const rules = { openingThread: 2000, holdTicks: 1, lidTicks: 0, tearDrops: 0, dropTicks: 1, snapGlitch: 1 };
  expect(await met('recipe', { rules })).toEqual([false, true]);
});

test('choices that save no more than dice, and a pick that is always right, are missed', () => {
  const forks = (byWay, ...tries) => [
    { forks: tries.map((byOffer) => ({ offers: ['a', 'b', 'c'], byOffer, byWay, byChance: [0, 6, 3] })) },
  ];
  expect(judged('choices', forks([0, 20], [0, 20, 9], [20, 0, 9], [9, 20, 0]))).toEqual([true, true, true]);
  expect(judged('choices', forks([0, 9], [0, 6, 6], [6, 0, 6], [6, 6, 0]))).toEqual([false, false, true]);
  expect(judged('choices', forks([0, 20], [0, 20, 9], [0, 20, 9], [9, 20, 0]))).toEqual([true, true, false]);
});
