import * as v from 'valibot';
import { BadInput } from '../../../components/bad-input.ts';
import type { Recording } from '../../engine/files/recording.ts';
import { checked, fields } from '../../engine/input/checked.ts';
import { hasField } from '../../engine/input/json.ts';
import { fingerprint } from '../../engine/run/run.ts';
import type { Settings } from '../settings.ts';
import { hasEnded, idOf } from './entry.ts';
import { ALL_PROGRESS } from './progress.ts';
import type { Saves } from './saves.ts';
import { playingIn, SLOT, saveFrom, worldsInPlay } from './slots.ts';

const BACKUP_FORMAT = 1;
/** Room for about 10,000 runs, and still within the longest text that a browser can hold. */
export const BACKUP_LIMIT = 400 * 1024 * 1024;
/** Runs are read and written this many at a time. */
const BATCH = 50;

const ObjectSchema = v.pipe(
  v.unknown(),
  v.check((input) => input?.constructor === Object, 'must be an object'),
) as v.GenericSchema<unknown, Record<string, unknown>>;

const BackupSchema = v.config(
  fields({
    octaveBackup: v.literal(BACKUP_FORMAT),
    settings: ObjectSchema,
    progress: ObjectSchema,
    // Each as the text that was stored, so that a damaged run is carried too, and spoils no other.
    runs: v.pipe(ObjectSchema, v.record(v.string(), v.string())),
  }),
  { abortEarly: true },
);

export interface Backup {
  /** The file's text, in pieces. */
  readonly pieces: string[];
  readonly runs: number;
  /** False if the archive could not be read, so that runs may be missing. */
  readonly whole: boolean;
}

export interface Restored {
  added: number;
  known: number;
  damaged: number;
}

export function isBackup(input: unknown): input is { octaveBackup: unknown } {
  return hasField(input, 'octaveBackup');
}

/** Everything that this browser keeps. */
export async function backupOf(saves: Saves, settings: Settings): Promise<Backup> {
  const { store, shelf } = saves;
  saves.flush();
  const runs = new Map<string, string>();
  for (const world of worldsInPlay(store)) {
    const { text = '', recording } = playingIn(store, world) ?? {};
    runs.set(recording ? idOf(recording) : fingerprint(text), text);
  }
  for (const { text } of shelf.refused().values()) runs.set(fingerprint(text), text);
  let whole = true;
  try {
    for await (const page of shelf.pages(BATCH)) for (const { id, text } of page) runs.set(id, text);
  } catch {
    whole = false;
  }
  const progress = Object.fromEntries([...ALL_PROGRESS].map(([name, { value }]) => [name, value]));
  const head = JSON.stringify({ octaveBackup: BACKUP_FORMAT, settings: settings.chosen, progress });
  const lines = [...runs].map(
    ([id, text], index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(id)}:${JSON.stringify(text)}`,
  );
  return { pieces: [`${head.slice(0, -1)},"runs":{`, ...lines, '\n}}\n'], runs: runs.size, whole };
}

/** Adds what a backup has and this browser lacks. Nothing here is replaced, except a run by the same run played on. */
export async function restore(
  saves: Saves,
  settings: Settings,
  input: unknown,
  source: string,
): Promise<Restored> {
  if (isBackup(input) && Number(input.octaveBackup) > BACKUP_FORMAT) {
    throw new BadInput(`${source}: is a backup from a later release of OCTAVE`);
  }
  const backup = checked(BackupSchema, input, source);
  const earned = [...ALL_PROGRESS]
    .filter(([name]) => name in backup.progress)
    .map(
      ([name, kept]) => [kept, checked(kept.schema, backup.progress[name], `${source}: ${name}`)] as const,
    );
  for (const [kept, value] of earned) kept.add(value);
  settings.adopt(backup.settings);

  const count = { added: 0, known: 0, damaged: 0 };
  const runs = Object.entries(backup.runs);
  for (let from = 0; from < runs.length; from += BATCH) {
    await restoreRuns(saves, runs.slice(from, from + BATCH), count);
    await saves.tidy();
  }
  return { ...count, known: runs.length - count.added - count.damaged };
}

async function restoreRuns(saves: Saves, runs: [id: string, text: string][], count: Restored): Promise<void> {
  const { store, shelf } = saves;
  const forShelf = new Map<string, Recording>();
  for (const [id, text] of runs) {
    const { recording } = saveFrom(text);
    if (!recording) {
      if (!holdsText(saves, text)) store.put({ [SLOT.refused + fingerprint(text)]: text });
      count.damaged++;
    } else if (hasEnded(recording) || !recording.scored || (await shelf.has(id))) {
      forShelf.set(id, recording);
    } else {
      const bar = await saves.adopt(recording);
      if (!bar) count.added++;
      else if (bar === 'parted') forShelf.set(id, recording);
    }
  }
  count.added += await shelf.add(forShelf);
}

function holdsText({ store }: Saves, text: string): boolean {
  return store.keys('octave.').some((key) => store.get(key) === text);
}
