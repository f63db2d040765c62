import { parseArgs } from 'node:util';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { recordingFrom } from '../../formats/recording.ts';
import { type Report, reportFrom, reproduce } from '../../formats/report.ts';
import { hasField } from '../../input/json.ts';
import { Desync, playBack, transcriptOf } from '../../replay/replay.ts';
import { beginRun, type Run } from '../../run/run.ts';
import { stateOf } from '../../run/state.ts';
import { setupOf } from '../../setup/setup.ts';
import type { Command, ExitCode } from '../command.ts';
import { loadMods, readJson } from '../files.ts';
import { board, progress } from '../print.ts';

/** A run shorter than 20 of these plays too fast to need its progress shown. */
const PROGRESS_TICKS = 5000;

export const replay: Command = {
  usage: `replay FILE            play a recorded run, or a fault report, again and check it
  --mod FILE           install a quirk that the run needs
  --json               print the final state, or the desync, as JSON`,

  async run(args: string[]): Promise<ExitCode> {
    const options = { json: { type: 'boolean' }, mod: { type: 'string', multiple: true } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length !== 1) throw new BadInput('replay takes one file: a recorded run');
    await loadMods(values.mod);
    const [path] = positionals;
    const input = readJson(path);
    try {
      const { run, verdict } = hasField(input, 'fault')
        ? retrace(reportFrom(input, path))
        : playAgain(input, path);
      const state = stateOf(run);
      console.log(values.json ? JSON.stringify(state) : `${board(state)}\n${verdict}`);
      return 0;
    } catch (error) {
      if (!(error instanceof Desync || error instanceof Recurrence)) throw error;
      if (values.json) console.log(JSON.stringify({ ...error, ok: false, message: error.message }));
      console.error(`${path}: ${error.message}`);
      return 1;
    }
  },
};

interface Result {
  readonly run: Run;
  readonly verdict: string;
}

function playAgain(input: unknown, path: string): Result {
  const transcript = transcriptOf(recordingFrom(input, path));
  const run = beginRun(transcript.setup);
  const steps = Math.floor(transcript.lastTick / PROGRESS_TICKS);
  for (const tick of playBack(run, transcript)) {
    if (tick > 0 && tick % PROGRESS_TICKS === 0) progress('replay', tick / PROGRESS_TICKS, steps);
  }
  return { run, verdict: 'The replay matches the recording.' };
}

/** The fault in a report has happened again. Its stack is what the reader came for. */
class Recurrence extends Error {
  override name = 'Recurrence';
  readonly tick: number;

  constructor(tick: number, fault: Error) {
    super(`the fault recurs at tick ${tick}: ${fault.stack}`);
    this.tick = tick;
  }
}

function retrace(report: Report): Result {
  const run = beginRun(setupOf(report));
  try {
    reproduce(run, report);
  } catch (error) {
    throw error instanceof Desync ? error : new Recurrence(run.world.Tunnel.tick, error as Error);
  }
  return {
    run,
    verdict: `The page failed here with ${quoted(report.fault)}. The rules play on without fault.`,
  };
}
