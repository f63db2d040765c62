import { GATES } from '../../../src/study/gates/gates.ts';
import { measureGates } from '../../../src/study/gates/measure.ts';
import { perform } from '../../../src/study/gates/trials.ts';

export const many = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10'];

/** Whether one claim of a gate is met. `tamper` changes each setup in ways that no rules file could. */
export async function meets(name, index, { seeds = ['1', '2'], tamper = {}, ...base } = {}) {
  const gate = GATES.find((each) => each.name === name);
  const workers = async (jobs) => jobs.map((job) => perform({ ...job, setup: { ...job.setup, ...tamper } }));
  const alone = [{ ...gate, claims: [gate.claims[index]] }];
  const { value } = await measureGates(alone, seeds, base, workers).next();
  return value.met;
}
