import { expect, test } from 'vitest';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { depthOf } from '../../../src/study/gates/deeper.ts';

const setups = (options = {}) => [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => setupFrom({ seed, ...options }));
const bandsOf = ({ quirks }, name) => Object.keys(quirks).filter((band) => quirks[band].includes(name));

/** Stands in for the bots. A search takes `factor` times as long in a world that has Gilded. */
async function tried(factor, options = {}, jobs = []) {
  const workers = async (given) =>
    given.map((job) => {
      jobs.push(job);
      const { trial, setup } = job;
      const times = bandsOf(setup, 'gilded').length > 0 ? factor(Number(setup.seed)) : 1;
      return { passed: true, score: { ticks: trial === 'seeking' ? 100 * times : 200 } };
    });
  return (await depthOf(['gilded'], setups(options), workers).next()).value;
}

test.each([
  ['deeper', (seed) => (seed % 2 ? 0.4 : 0.625), 2],
  ['shallower', (seed) => (seed % 2 ? 1.6 : 2.5), 0.5],
  ['unclear', (seed) => (seed % 2 ? 0.25 : 2), Math.SQRT2],
  ['unclear', () => 1, 1],
])('a quirk is %s by what it does to the lead of search, beyond the noise', async (verdict, factor, lead) => {
  expect(await tried(factor)).toMatchObject({ verdict, lead: expect.closeTo(lead) });
});

test('the quirk takes each band in turn, unless it is placed, and the other quirks stay', async () => {
  const placings = async (options) => {
    const jobs = [];
    await tried(() => 1, options, jobs);
    return jobs.filter(({ trial }) => trial === 'seeking').map(({ setup }) => setup);
  };
  const dealt = await placings({});
  expect(dealt.flatMap((setup) => bandsOf(setup, 'gilded')).join('')).toBe('01234560');
  const placed = await placings({ quirks: { 2: 'gilded', 4: 'heavy' } });
  expect([placed[0].quirks, placed[15].quirks]).toEqual([{ 4: 'heavy' }, { 2: 'gilded', 4: 'heavy' }]);
});
