import { parseArgs } from 'node:util';
import { BadInput } from '../../../components/bad-input.ts';
import { letPlay } from '../../bots/bot.ts';
import { BOT_NAMES, botNamed } from '../../bots/bots.ts';
import { recordingOf } from '../../formats/recording.ts';
import { installedQuirks } from '../../quirks/installed.ts';
import { TICK_LIMIT } from '../../run/action.ts';
import { beginRun } from '../../run/run.ts';
import { stateOf } from '../../run/state.ts';
import { placementFrom } from '../../setup/pool.ts';
import { rulesetFrom } from '../../setup/rules.ts';
import { type Setup, setupFrom } from '../../setup/setup.ts';
import { situationFrom } from '../../setup/situation.ts';
import type { Command, ExitCode } from '../command.ts';
import { loadMods, readJson, writeJson } from '../files.ts';
import { poolFrom, seedRange, wholeNumber } from '../flags.ts';
import { board, progress, SUMMARY_HEAD, summary, table } from '../print.ts';

const OPTIONS = {
  seed: { type: 'string' },
  seeds: { type: 'string' },
  situation: { type: 'string' },
  ticks: { type: 'string', default: '1000' },
  bot: { type: 'string', default: 'idle' },
  quirks: { type: 'string' },
  pool: { type: 'string' },
  mod: { type: 'string', multiple: true },
  rules: { type: 'string' },
  record: { type: 'string' },
  json: { type: 'boolean' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

export const sim: Command = {
  usage: `sim                    play without a screen
  --seed TEXT          one world (octave), or
  --seeds 1..100       many, or
  --situation FILE     a board laid by hand
  --ticks N            stop after N ticks, or at an ending (1000)
  --bot NAME           ${BOT_NAMES.join(', ')} (idle)
  --quirks LIST        none, or heavy@2,slick@5; of ${installedQuirks()
    .map((quirk) => quirk.name)
    .join(', ')}
  --pool LIST          the quirks that a seed deals from: all, or heavy,slick
  --mod FILE           install the quirk that a JavaScript module exports
  --rules FILE         JSON with the rules to change
  --record FILE        save the run, for replay or the page
  --json               one JSON object a line`,

  async run(args: string[]): Promise<ExitCode> {
    const flags = parseArgs({ args, options: OPTIONS }).values;
    if (flags.seeds !== undefined && flags.record !== undefined) {
      throw new BadInput('--record saves one run, so it cannot go with --seeds');
    }
    await loadMods(flags.mod);
    const ticks = wholeNumber(flags.ticks, '--ticks', 0, TICK_LIMIT);
    const setups = setupsFrom(flags);
    const rows: (string | number)[][] = [SUMMARY_HEAD];
    for (const [index, setup] of setups.entries()) {
      const run = beginRun(setup);
      letPlay(botNamed(flags.bot), run, ticks);
      if (flags.record !== undefined) writeJson(flags.record, recordingOf(run));
      const state = stateOf(run);
      if (flags.json) console.log(JSON.stringify(state));
      else if (flags.seeds === undefined) console.log(board(state));
      else rows.push(summary(state));
      if (!flags.json || !process.stdout.isTTY) progress('seeds', index + 1, setups.length);
    }
    if (rows.length > 1) console.log(table(rows));
    return 0;
  },
};

function setupsFrom(flags: Flags): Setup[] {
  if ([flags.seed, flags.seeds, flags.situation].filter((flag) => flag !== undefined).length > 1) {
    throw new BadInput('give only one of --seed, --seeds and --situation');
  }
  let setup =
    flags.situation === undefined
      ? setupFrom({ seed: flags.seed ?? 'octave' }, 'sim')
      : situationFrom(readJson(flags.situation), flags.situation);
  if (flags.rules !== undefined) {
    const changes = readJson(flags.rules);
    rulesetFrom(changes, flags.rules);
    // On top of a situation's own rules, not in place of them.
    setup = { ...setup, rules: rulesetFrom({ ...setup.rules, ...(changes as object) }) };
  }
  if (flags.pool !== undefined) setup = { ...setup, pool: poolFrom(flags.pool) };
  if (flags.quirks !== undefined) setup = { ...setup, quirks: placementFrom(flags.quirks, '--quirks') };
  return flags.seeds === undefined ? [setup] : seedRange(flags.seeds).map((seed) => ({ ...setup, seed }));
}
