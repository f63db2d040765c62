import { parseArgs } from 'node:util';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { STANDARD_RULES } from '../../../components/ruleset.ts';
import { GATES, type Gate } from '../../gates/gates.ts';
import { measureGates, type WorkerPool } from '../../gates/measure.ts';
import { gameOf, type Job } from '../../gates/trials.ts';
import { performAll } from '../../gates/worker-pool.ts';
import { FOUNDING_POOL } from '../../setup/pool.ts';
import { rulesetFrom } from '../../setup/rules.ts';
import type { Command, ExitCode } from '../command.ts';
import { readJson } from '../files.ts';
import { seedRange } from '../flags.ts';
import { progress, table } from '../print.ts';

const OPTIONS = {
  seeds: { type: 'string' },
  rules: { type: 'string' },
  only: { type: 'string', multiple: true },
  quick: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

const NAMES = GATES.map(({ name }) => name).join(', ');

/** The build puts the worker beside this command. */
const WORKER = new URL('gates-worker.js', import.meta.url);

const workers: WorkerPool = (jobs) =>
  performAll(WORKER, jobs, (done, total) => progress(jobs[0].trial, done, total));

export const gates: Command = {
  usage: `gates                  measure the game's claims about itself, on every core
  --seeds 1..100       the worlds to try (1..100)
  --only NAME,NAME     only these, out of: ${NAMES}
  --quick              only the short gates, on seeds 1..20
  --rules FILE         JSON with the rules to change
  --json               one JSON object a line`,

  async run(args: string[]): Promise<ExitCode> {
    const flags = parseArgs({ args, options: OPTIONS }).values;
    const named = flags.only?.flatMap((list) => list.split(','));
    const chosen = named?.map(gateNamed) ?? GATES.filter(({ slow }) => !(slow && flags.quick));
    const seeds = seedRange(flags.seeds ?? (flags.quick ? '1..20' : '1..100'));
    const rules =
      flags.rules === undefined ? STANDARD_RULES : rulesetFrom(readJson(flags.rules), flags.rules);

    const rows = [['gate', 'claim', 'measured', 'bar', '']];
    const faults: string[][] = [];
    let allMet = true;
    for await (const finding of measureGates(chosen, seeds, rules, workers)) {
      const { gate, claim, figure, bar, met } = finding;
      const worst = finding.worst.map((job) => ({
        seed: job.setup.seed,
        note: job.note,
        command: replayCommand(gate, job, flags.rules),
      }));
      if (flags.json) console.log(JSON.stringify({ ...finding, worst }));
      rows.push([gate, claim, figure, bar, met ? 'ok' : 'MISSED']);
      faults.push(...worst.map(({ note, command }) => [gate, note, command]));
      allMet &&= met;
    }
    if (!flags.json) {
      if (faults.length > 0)
        console.log(`${table([['gate', 'worst worlds', 'to see it again'], ...faults])}\n`);
      console.log(table(rows));
    }
    return allMet ? 0 : 1;
  },
};

function gateNamed(name: string): Gate {
  const gate = GATES.find((each) => each.name === name.trim().toLowerCase().replace(' ', '-'));
  if (gate) return gate;
  throw new BadInput(`there is no gate ${quoted(name)}; there are: ${NAMES}`);
}

function replayCommand(gate: string, { trial, setup: { seed, pool } }: Job, rulesFile?: string): string {
  const game = gameOf(trial);
  const words = game
    ? ['sim', '--seed', seed, '--bot', game.bot, '--ticks', game.ticks]
    : ['gates', '--only', gate, '--seeds', `${seed}..${seed}`];
  if (String(pool) !== String(FOUNDING_POOL)) words.push('--pool', String(pool));
  if (rulesFile !== undefined) words.push('--rules', JSON.stringify(rulesFile));
  return `octave-game ${words.join(' ')}`;
}
