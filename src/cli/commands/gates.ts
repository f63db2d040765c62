import { BadInput, quoted } from '../../../components/bad-input.ts';
import { GATES, type Gate } from '../../gates/gates.ts';
import { measureGates, type WorkerPool } from '../../gates/measure.ts';
import { gameOf, type Job } from '../../gates/trials.ts';
import { performAll } from '../../gates/worker-pool.ts';
import { didYouMean } from '../../input/suggest.ts';
import { withMods } from '../../quirks/mods.ts';
import { FOUNDING_POOL } from '../../setup/pool.ts';
import { setupFrom } from '../../setup/setup.ts';
import { shellWord } from '../../shell-word.ts';
import { command, fail, repeated } from '../command.ts';
import { builtFile } from '../files.ts';
import { seedList } from '../flags.ts';
import { loadBot } from '../modules.ts';
import { progress, table } from '../print.ts';
import { optionsFrom, spellWorldFlags, type WorldFlags, withWorldFlags } from '../world-flags.ts';

interface Flags extends WorldFlags {
  readonly only?: readonly string[];
  readonly quick?: boolean;
}

const NAMES = GATES.map(({ name }) => name);

export default withWorldFlags(command('gates', "measure the game's claims about itself, on every core"))
  .option('--only <names>', `only these, out of: ${NAMES.join(', ')}`, repeated)
  .option('--quick', 'only the short gates, on seeds 1..20 and not 1..100')
  .action(async (flags: Flags) => {
    const named = flags.only?.flatMap((list) => list.split(','));
    const chosen = named?.map(gateNamed) ?? GATES.filter(({ slow }) => !(slow && flags.quick));
    const seeds = seedList(flags.seeds ?? (flags.quick ? '1..20' : '1..100'));
    const base = optionsFrom(flags, flags.descent ? {} : { pool: withMods(FOUNDING_POOL) });
    const { rules } = setupFrom({ ...base, seed: seeds[0] });
    if (flags.bot !== undefined) await loadBot(flags.bot);
    const workers: WorkerPool = (jobs) =>
      performAll(
        builtFile('gates-worker.js'),
        jobs,
        (done, total) => progress(jobs[0].trial, done, total),
        flags,
      );

    const rows = [['gate', 'claim', 'measured', 'bar', '']];
    const faults: string[][] = [];
    for await (const finding of measureGates(chosen, seeds, rules, workers)) {
      const { gate, claim, figure, bar, met } = finding;
      const worst = finding.worst.map((job) => ({
        seed: job.setup.seed,
        note: job.note,
        command: replayCommand(gate, job, flags),
      }));
      if (flags.json) console.log(JSON.stringify({ ...finding, worst }));
      rows.push([gate, claim, figure, bar, met ? 'ok' : 'MISSED']);
      faults.push(...worst.map(({ note, command }) => [gate, note, command]));
      if (!met) fail();
    }
    if (flags.json) return;
    if (faults.length > 0)
      console.log(`${table([['gate', 'worst worlds', 'to see it again'], ...faults])}\n`);
    console.log(table(rows));
  });

function gateNamed(name: string): Gate {
  const gate = GATES.find((each) => each.name === name.trim().toLowerCase().replace(' ', '-'));
  if (gate) return gate;
  throw new BadInput(
    `there is no gate ${quoted(name)}${didYouMean(name, NAMES)}; there are: ${NAMES.join(', ')}`,
  );
}

function replayCommand(gate: string, { trial, setup: { seed, pool } }: Job, flags: Flags): string {
  const game = gameOf(trial);
  const words = game
    ? ['sim', '--seed', shellWord(seed), '--bot', game.bot, '--ticks', game.ticks]
    : ['gates', '--only', gate, '--seeds', shellWord(seed)];
  if (String(pool) !== String(FOUNDING_POOL)) words.push('--pool', String(pool) || 'none');
  return `octave-game ${[...words, ...spellWorldFlags(flags)].join(' ')}`;
}
