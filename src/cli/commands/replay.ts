import { BadInput, quoted } from '../../../components/bad-input.ts';
import { QuirkFault } from '../../../components/quirk-fault.ts';
import { editedMods } from '../../engine/files/quirk-notes.ts';
import { recordingFrom } from '../../engine/files/recording.ts';
import { Desync, playBack, transcriptOf } from '../../engine/files/replay.ts';
import { type Report, reportFrom, reproduce } from '../../engine/files/report.ts';
import { hasField } from '../../engine/input/json.ts';
import { beginRun, type Run } from '../../engine/run/run.ts';
import { stateOf } from '../../engine/run/state.ts';
import { setupOf } from '../../engine/setup/setup.ts';
import { remarksOn } from '../../modes/puzzle/words.ts';
import { type CommonFlags, command, fail, print } from '../shared/command.ts';
import { nameOf, readJson } from '../shared/files.ts';
import { board, progress } from '../shared/print.ts';

/** A run shorter than 20 of these plays too fast to need its progress shown. */
const PROGRESS_TICKS = 5000;

export default command('replay', 'play a recorded run, or a fault report, again and check it')
  .usage('[options] <file>')
  .argument('[file...]', 'the run, or - for stdin')
  .action((files: string[], flags: CommonFlags) => {
    if (files.length !== 1) throw new BadInput('replay takes one file: a recorded run');
    const [input, name] = [readJson(files[0]), nameOf(files[0])];
    try {
      const { run, verdict } = hasField(input, 'fault')
        ? retrace(reportFrom(input, name))
        : playAgain(input, name);
      const state = stateOf(run);
      print(flags, state, () => `${board(state, remarksOn(run))}\n${verdict}`);
    } catch (error) {
      if (!(error instanceof Desync || error instanceof Recurrence)) throw error;
      if (flags.json) console.log(JSON.stringify({ ...error, ok: false, message: error.message }));
      console.error(`${name}: ${error.message}`);
      fail();
    }
  });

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
  const edited = editedMods(run.setup, transcript);
  return { run, verdict: `The replay matches the recording${edited ? `, though ${edited}` : ''}.` };
}

/** The fault in a report has happened again. Its stack is what the reader came for. */
class Recurrence extends Error {
  override name = 'Recurrence';
  readonly tick: number;

  constructor(tick: number, fault: Error) {
    super(`the fault recurs at tick ${tick}: ${fault instanceof QuirkFault ? fault.message : fault.stack}`);
    this.tick = tick;
  }
}

function retrace(report: Report): Result {
  const run = beginRun(setupOf(report));
  try {
    reproduce(run, report);
  } catch (error) {
    // A mod that has been edited since is no fault in the rules.
    const isOthers = error instanceof Desync || (error instanceof BadInput && !(error instanceof QuirkFault));
    throw isOthers ? error : new Recurrence(run.world.Tunnel.tick, error as Error);
  }
  return {
    run,
    verdict: `The page failed here with ${quoted(report.fault)}. The rules play on without fault.`,
  };
}
