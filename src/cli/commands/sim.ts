import { setImmediate } from 'node:timers/promises';
import { BadInput } from '../../../components/bad-input.ts';
import { recordingOf } from '../../engine/files/recording.ts';
import { beginRun, type Run } from '../../engine/run/run.ts';
import { type State, stateOf } from '../../engine/run/state.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { remarksOn } from '../../modes/puzzle/words.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { median } from '../../study/statistics.ts';
import { setupWithout } from '../../study/without.ts';
import { command, print } from '../shared/command.ts';
import { assertNotInput, STANDARD_STREAM, writeJson } from '../shared/files.ts';
import { loadBot } from '../shared/modules.ts';
import { board, progress, SUMMARY_HEAD, summary, tableRow } from '../shared/print.ts';
import { type GameFlags, setupsFrom, ticksFrom, withGameFlags, withoutFrom } from '../shared/world-flags.ts';

interface Flags extends GameFlags {
  readonly record?: string;
}

const USUAL_TICKS = 1000;

export default withGameFlags(command('sim', 'play without a screen'), 'idle', USUAL_TICKS)
  .option('--record <file>', 'save the run, for replay or the page')
  .action(async (flags: Flags) => {
    if (flags.seeds !== undefined && flags.record !== undefined)
      throw new BadInput('--record saves one run, so it cannot go with --seeds');
    const setups = setupsFrom(flags, 'octave');
    const ticks = ticksFrom(flags, setups[0], USUAL_TICKS);
    const without = withoutFrom(flags);
    await loadBot(flags.bot);
    function played(setup: Setup): Run {
      const run = beginRun(setupWithout(setup, without));
      letPlay(botNamed(flags.bot, without), run, ticks);
      return run;
    }
    if (flags.seeds === undefined) playOne(flags, () => played(setups[0]));
    else await playMany(flags, setups, played);
  });

function playOne(flags: Flags, played: () => Run): void {
  if (flags.record !== undefined) assertNotInput(flags.record);
  const run = played();
  if (flags.record !== undefined) writeJson(flags.record, recordingOf(run));
  const state = stateOf(run);
  if (flags.record !== STANDARD_STREAM) print(flags, state, () => board(state, remarksOn(run)));
}

type Ending = Pick<State, 'outcome' | 'tick'>;

/** Prints each world as it ends, so that a reader may stop early. */
async function playMany(
  flags: Flags,
  setups: readonly Setup[],
  played: (setup: Setup) => Run,
): Promise<void> {
  const seedWidth = setups.reduce((widest, { seed }) => Math.max(widest, seed.length), 'seed'.length);
  const widths = [seedWidth, 'dissolved'.length, 5, 6, 6, 8, 16];
  const endings: Ending[] = [];
  for (const setup of setups) {
    const state = stateOf(played(setup));
    if (!flags.json && endings.length === 0) console.log(tableRow(SUMMARY_HEAD, widths));
    print(flags, state, () => tableRow(summary(state), widths));
    endings.push({ outcome: state.outcome, tick: state.tick });
    if (!process.stdout.isTTY) progress('seeds', endings.length, setups.length);
    // Yield to the event loop, so that a closed pipe is noticed.
    await setImmediate();
  }
  // With --json, every line of stdout is a state.
  console[flags.json ? 'error' : 'log'](`${totalOf(endings)}, in edition ${setups[0].edition}`);
}

function totalOf(endings: readonly Ending[]): string {
  const ticksOf = (outcome: State['outcome']): number[] =>
    endings.filter((ending) => ending.outcome === outcome).map(({ tick }) => tick);
  const wins = ticksOf('octave');
  const pace = wins.length > 0 ? ` (median tick ${median(wins)})` : '';
  return `total: ${wins.length} of ${endings.length} won${pace}, ${ticksOf('dissolved').length} dissolved, ${ticksOf('playing').length} still playing`;
}
