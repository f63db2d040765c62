import * as v from 'valibot';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Recording } from '../../engine/files/recording.ts';
import { BACKUP_FORMAT, type ParsedBackup } from './backup.ts';
import { DraftSchema, fromSingleDraft } from './drafts.ts';
import { type Entry, SET_ASIDE, setAsideEntry } from './entry.ts';
import { PROGRESS } from './progress.ts';
import { Salvage } from './salvage.ts';
import type { Saves } from './saves.ts';
import { saveFrom } from './slots.ts';

/** The page gets a turn after this much reading. */
const SLICE_MS = 50;

/** What a restore needs of the settings. `adopt` gives the names of the choices that it could not use. */
export interface RestoredSettings {
  adopt(choices: Record<string, unknown>): string[];
}

export interface Restored {
  /** How many runs were new or further on, were here already, and could not be read. */
  readonly added: number;
  readonly known: number;
  readonly unreadable: number;
  readonly drafts: number;
  /** Each damaged part, with the reason. */
  readonly faults: readonly string[];
  /** False if storage refused any of it. */
  readonly stored: boolean;
}

/** Merges a backup with what is here. A damaged part is named and skipped, and the rest is restored. */
export async function restore(
  saves: Saves,
  settings: RestoredSettings,
  backup: ParsedBackup,
  source: string,
): Promise<Restored> {
  const salvage = new Salvage();
  const {
    octaveBackup,
    settings: chosen,
    progress,
    runs,
    ...unknown
  } = salvage.object(backup.content, source);
  if (Number(octaveBackup) > BACKUP_FORMAT)
    throw new BadInput(`${source}: is a backup from a later release of OCTAVE`);
  if (octaveBackup === undefined) throw new BadInput(`${source}: is a backup that is cut off or garbled`);
  salvage.part(v.literal(BACKUP_FORMAT), octaveBackup, 'octaveBackup');

  const { drafts, editor, ...earned } = salvage.object(progress, 'progress');
  const earnedSaved = Object.entries(PROGRESS)
    .filter(([name]) => name in earned)
    .map(([name, record]) => record.restore(salvage.object(earned[name], name), salvage));
  const addedDrafts = saves.drafts.merge([
    ...salvage.items(DraftSchema, drafts, 'draft'),
    ...salvage.items(DraftSchema, fromSingleDraft(salvage.object(editor, 'editor')), 'draft'),
  ]);
  for (const name of settings.adopt(salvage.object(chosen, 'settings')))
    salvage.faults.push(`setting ${quoted(name)}: cannot be used`);
  for (const name of [
    ...Object.keys(unknown),
    ...Object.keys(earned).filter((key) => !Object.hasOwn(PROGRESS, key)),
  ])
    salvage.faults.push(`${quoted(name)}: is not a known part`);

  const { readable, unreadable } = await readRuns(salvage.object(runs, 'runs'), salvage);
  const receipts = await saves.receive(readable);
  const here = new Set((await saves.shelf.inWorlds([SET_ASIDE])).map(({ id }) => id));
  const refused = await saves.shelf.add(unreadable.filter(({ id }) => !here.has(id)));
  await saves.tidy();
  const count = (wanted: string): number => receipts.filter(({ status }) => status === wanted).length;
  return {
    added: count('added'),
    known: count('known'),
    unreadable: unreadable.length,
    drafts: addedDrafts,
    faults: [...backup.faults, ...salvage.faults],
    stored:
      count('refused') + refused.size === 0 && earnedSaved.every(Boolean) && !saves.store.failing.peek(),
  };
}

async function readRuns(
  runs: Record<string, unknown>,
  salvage: Salvage,
): Promise<{ readable: Recording[]; unreadable: Entry[] }> {
  const [readable, unreadable]: [Recording[], Entry[]] = [[], []];
  let until = performance.now() + SLICE_MS;
  for (const [id, value] of Object.entries(runs)) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    const { recording, fault } = saveFrom(text, undefined, `run ${quoted(id)}`);
    if (recording) readable.push(recording);
    else {
      unreadable.push(setAsideEntry(text));
      salvage.faults.push(fault);
    }
    if (performance.now() < until) continue;
    await new Promise((resolve) => setTimeout(resolve));
    until = performance.now() + SLICE_MS;
  }
  return { readable, unreadable };
}
