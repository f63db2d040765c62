import { parse } from 'jsonc-parser';
import { ifAllowed } from '../browser/storage.ts';
import { idOf, setAsideEntry } from './entry.ts';
import { PROGRESS } from './progress.ts';
import type { Saves } from './saves.ts';
import { playingIn, worldsInPlay } from './slots.ts';

// A backup is JSON with one line for everything but the runs, and then one line for each run.

export const BACKUP_FORMAT = 1;
/** Room for about 10,000 runs, and still within the longest text that a browser can hold. */
export const BACKUP_LIMIT = 400 * 1024 * 1024;
const RUNS_AT_ONCE = 50;

export interface Backup {
  /** The file's text, in pieces. */
  readonly pieces: string[];
  readonly runs: number;
  /** False if the archive could not be read, so that runs may be missing. */
  readonly whole: boolean;
}

/** Everything that this browser keeps. `settings` are those that the player has chosen. */
export async function backupOf(saves: Saves, settings: object): Promise<Backup> {
  const { store, shelf, drafts } = saves;
  saves.save('leaving');
  // Runs go as the text that was stored, so that a damaged one is carried too.
  const runs = new Map<string, string>();
  for (const { text, recording } of worldsInPlay(store).flatMap((world) => playingIn(store, world) ?? []))
    runs.set(recording ? idOf(recording) : setAsideEntry(text).id, text);
  let whole = true;
  try {
    for await (const page of shelf.pages(RUNS_AT_ONCE)) for (const { id, text } of page) runs.set(id, text);
  } catch {
    whole = false;
  }
  const progress = {
    ...Object.fromEntries(Object.entries(PROGRESS).map(([name, { value }]) => [name, value])),
    drafts: drafts.list.peek().map(({ situation, savedAt }) => ({ situation, savedAt })),
  };
  const head = JSON.stringify({ octaveBackup: BACKUP_FORMAT, settings, progress });
  const lines = [...runs].map(
    ([id, text], index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(id)}:${JSON.stringify(text)}`,
  );
  return { pieces: [`${head.slice(0, -1)},"runs":{`, ...lines, '\n}}\n'], runs: runs.size, whole };
}

export interface ParsedBackup {
  readonly content: unknown;
  /** The lines that could not be read. */
  readonly faults: readonly string[];
}

/** If the text is not JSON as a whole, each line that is still sound is read by itself. */
export function parseBackup(text: string): ParsedBackup {
  const content = ifAllowed(() => JSON.parse(text));
  if (content) return { content, faults: [] };
  const [head, ...lines] = text.trimEnd().split(/\r?\n/);
  if (!head.includes('"octaveBackup"')) return parseLeniently(text, 'the file');
  const closed = lines.at(-1) === '}}';
  const { content: start, faults: early } = parseLeniently(`${head}}}`, 'line 1');
  const faults = [...early];
  const runs = {};
  for (const [index, line] of (closed ? lines.slice(0, -1) : lines).entries()) {
    const run = ifAllowed(() => JSON.parse(`{${line.replace(/,$/, '')}}`));
    if (!run) faults.push(`line ${index + 2} is garbled`);
    Object.assign(runs, run);
  }
  if (!closed) faults.push('the end of the file is cut off');
  return { content: { ...(start as object), runs }, faults };
}

/** Reads past comments, trailing commas and errors, and keeps what it can. */
function parseLeniently(text: string, name: string): ParsedBackup {
  const errors: Parameters<typeof parse>[1] = [];
  const content = ifAllowed(() => parse(text, errors, { allowTrailingComma: true }));
  return { content, faults: errors.length > 0 ? [`${name} is partly garbled`] : [] };
}
