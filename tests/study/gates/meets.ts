import { GATES } from '../../../src/study/gates/gates.ts';
import { measureGates } from '../../../src/study/gates/measure.ts';
import { perform } from '../../../src/study/gates/trials.ts';

const played = new Map();

/** Tests that need the same game share it. */
function performOnce(job) {
  const key = JSON.stringify(job);
  if (!played.has(key)) played.set(key, perform(job));
  return played.get(key);
}

export const claimOf = (name, index) => GATES.find((each) => each.name === name).claims[index];

/** Whether one claim of a gate is met. `tamper` changes each setup in ways that no rules file could. */
export async function meets(name, index, { seeds = ['1', '2'], tamper = {}, ...base } = {}) {
  const workers = async (jobs) =>
    jobs.map((job) => performOnce({ ...job, setup: { ...job.setup, ...tamper } }));
  const alone = [{ name, claims: [claimOf(name, index)] }];
  const { value } = await measureGates(alone, seeds, { edition: 3, ...base }, workers).next();
  return value.met;
}
