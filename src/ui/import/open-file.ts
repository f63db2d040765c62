import { BadInput } from '../../../components/bad-input.ts';
import { looksLikeRun } from '../../engine/files/format.ts';
import { recordingFrom } from '../../engine/files/recording.ts';
import { hasField } from '../../engine/input/json.ts';
import { beginRun } from '../../engine/run/run.ts';
import { isRulesFile, setupWithRules } from '../../engine/setup/rules-file.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { type RestoredSettings, restore } from '../saves/restore.ts';
import type { Saves } from '../saves/saves.ts';
import { type CheckRun, type Opening, openRunFile } from './open-run.ts';
import { readFile } from './read-file.ts';
import { reportOf } from './words.ts';

export interface ImportContext {
  readonly saves: Saves;
  readonly settings: RestoredSettings;
  readonly check: CheckRun;
  /** The world that a rules file changes: the one on screen, or else a new one. */
  world(): Setup;
  /** Shows a line while slow work goes on. */
  say(text: string): void;
}

/** Takes a backup, a run, a rules file or a situation. Anything else is refused with a `BadInput`. */
export async function openFile(
  file: File,
  { saves, settings, check, world, say }: ImportContext,
): Promise<Opening> {
  const { name } = file;
  const content = await readFile(file);
  if ('backup' in content) {
    say('Restoring…');
    return { to: 'nothing', message: reportOf(await restore(saves, settings, content.backup, name)) };
  }
  const { input } = content;
  if (hasField(input, 'fault')) throw new BadInput(`${name}: is a fault report, for octave-game replay`);
  if (looksLikeRun(input)) return openRunFile(saves, recordingFrom(input, name), check);
  const setup = isRulesFile(input) ? setupWithRules(world(), input, name) : situationFrom(input, name);
  return { to: 'practice', run: beginRun(setup), clock: 'waiting' };
}
