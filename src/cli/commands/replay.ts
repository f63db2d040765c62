import { parseArgs } from 'node:util';
import { BadInput } from '../../../components/bad-input.ts';
import { recordingFrom } from '../../game/recording.ts';
import { Desync, replay as playAgain } from '../../game/replay.ts';
import { stateOf } from '../../game/state.ts';
import type { Command, ExitCode } from '../command.ts';
import { loadMods, readJson } from '../files.ts';
import { board } from '../print.ts';

export const replay: Command = {
  usage: `replay FILE            play a recorded run again and check it
  --mod FILE           install a quirk that the run needs
  --json               print the final state as JSON`,

  async run(args: string[]): Promise<ExitCode> {
    const options = { json: { type: 'boolean' }, mod: { type: 'string', multiple: true } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length !== 1) throw new BadInput('replay takes one file: a recorded run');
    await loadMods(values.mod);
    const [path] = positionals;
    try {
      const state = stateOf(playAgain(recordingFrom(readJson(path), path)));
      console.log(values.json ? JSON.stringify(state) : `${board(state)}\nThe replay matches the recording.`);
      return 0;
    } catch (error) {
      if (!(error instanceof Desync)) throw error;
      console.error(`${path}: ${error.message}`);
      return 1;
    }
  },
};
