import { BadInput, quoted } from '../../../components/bad-input.ts';
import { LATEST } from '../../engine/editions/editions.ts';
import { didYouMean } from '../../engine/input/suggest.ts';
import { withMods } from '../../engine/quirks/mods.ts';
import { FOUNDING_POOL } from '../../engine/setup/pool.ts';
import { setupFrom } from '../../engine/setup/setup.ts';
import type { Gate } from '../../study/gates/claim.ts';
import { DESCENT_GATES } from '../../study/gates/descent/gates.ts';
import { GATES } from '../../study/gates/gates.ts';
import { measureGates } from '../../study/gates/measure.ts';
import { gameOf, type Job } from '../../study/gates/trials.ts';
import { shellWord } from '../../study/shell-word.ts';
import { command, fail, repeated } from '../shared/command.ts';
import { seedList } from '../shared/flags.ts';
import { loadBot } from '../shared/modules.ts';
import { table } from '../shared/print.ts';
import { optionsFrom, spellWorldFlags, type WorldFlags, withWorldFlags } from '../shared/world-flags.ts';
import { gateWorkers } from '../workers/pool.ts';

interface Flags extends WorldFlags {
  readonly only?: readonly string[];
  readonly quick?: boolean;
}

const NAMES = new Set([...GATES, ...DESCENT_GATES].map(({ name }) => name));

export default withWorldFlags(command('gates', "measure the game's claims about itself, on every core"))
  .option('--only <names>', `only these, out of: ${[...NAMES].join(', ')}`, repeated)
  .option('--quick', 'only the short gates, on seeds 1..20 and not 1..100')
  .action(async (flags: Flags) => {
    const seeds = seedList(flags.seeds ?? (flags.quick ? '1..20' : '1..100'));
    const options = optionsFrom(flags);
    const base = options.descent ? options : { pool: withMods(FOUNDING_POOL), ...options };
    const { edition, descent } = setupFrom({ ...base, seed: seeds[0] });
    const chosen = chosenFrom(descent ? DESCENT_GATES : GATES, flags);
    if (descent && flags.bot !== undefined) {
      throw new BadInput('the gates of a Descent name their own bots; try yours with sim --descent --bot');
    }
    if (flags.bot !== undefined) await loadBot(flags.bot);
    if (edition !== LATEST)
      console.error(`The bars are set for edition ${LATEST}, so edition ${edition} may miss them.`);

    const rows = [['gate', 'claim', 'measured', 'bar', '']];
    const faults: string[][] = [];
    for await (const finding of measureGates(chosen, seeds, base, gateWorkers(flags), flags.bot)) {
      const { gate, claim, figure, bar, met } = finding;
      const worst = finding.worst.map((job) => ({
        seed: job.setup.seed,
        note: job.note,
        command: replayCommand(gate, job, flags),
      }));
      if (flags.json) console.log(JSON.stringify({ ...finding, edition, worst }));
      rows.push([gate, claim, figure, bar, met ? 'ok' : 'MISSED']);
      faults.push(...worst.map(({ note, command }) => [gate, note, command]));
      if (!met) fail();
    }
    if (flags.json) return;
    if (faults.length > 0)
      console.log(`${table([['gate', 'worst worlds', 'to see it again'], ...faults])}\n`);
    console.log(`${table(rows)}\n\nMeasured in edition ${edition}.`);
  });

function chosenFrom(gates: readonly Gate[], { only, quick }: Flags): Gate[] {
  const named = only?.flatMap((list) => list.split(',')).map((name) => gateNamed(gates, name));
  return named ?? gates.filter(({ slow }) => !(slow && quick));
}

function gateNamed(gates: readonly Gate[], name: string): Gate {
  const gate = gates.find((each) => each.name === name.trim().toLowerCase().replaceAll(' ', '-'));
  if (gate) return gate;
  const names = gates.map((each) => each.name);
  throw new BadInput(
    `there is no gate ${quoted(name)}${didYouMean(name, names)}; there are: ${names.join(', ')}`,
  );
}

function replayCommand(gate: string, job: Job, flags: Flags): string {
  const { seed, edition, pool } = job.setup;
  const game = gameOf(job);
  const words = game
    ? ['sim', '--seed', shellWord(seed), '--bot', shellWord(game.bot), '--ticks', game.ticks]
    : ['gates', '--only', gate, '--seeds', shellWord(seed)];
  if (String(pool) !== String(FOUNDING_POOL)) words.push('--pool', String(pool) || 'none');
  return `octave-game ${[...words, ...spellWorldFlags({ ...flags, edition: String(edition) })].join(' ')}`;
}
