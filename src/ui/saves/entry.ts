import { outcomeIn, type Recording, scoreIn } from '../../engine/files/recording.ts';
import { fingerprint } from '../../engine/run/run.ts';
import { worldOf } from '../browser/link.ts';
import { hasEnded } from './merge.ts';
import { marksOf, titleOf } from './verdict.ts';

/** A run on the shelf: its text, and the fields that the shelf is sorted and searched by. */
export interface Entry {
  readonly id: string;
  readonly text: string;
  readonly world: string;
  readonly savedAt: number;
  /** What a search looks through, in lower case. */
  readonly words: string;
  /** Sorts a table's results best first. Each world has two tables: the player's and the guests'. */
  readonly rank?: [table: string, ...order: number[]];
}

/** The `world` of an entry whose text could not be read. */
export const SET_ASIDE = '';

export function idOf({ savedAt = 0, seal }: Recording): string {
  return `${savedAt}-${seal}`;
}

export function wordsOf(recording: Recording): string {
  const { name = '', seed, guest } = recording;
  return [name, seed, titleOf(recording), ...marksOf(recording), guest ? 'guest' : '']
    .join(' ')
    .toLowerCase();
}

export function entryOf(id: string, recording: Recording, text = JSON.stringify(recording)): Entry {
  const world = worldOf(recording);
  const { cleared = Number(outcomeIn(recording) === 'octave'), ticks, thread, watchers } = scoreIn(recording);
  const entry = { id, text, world, savedAt: recording.savedAt ?? 0, words: wordsOf(recording) };
  if (!hasEnded(recording) || cleared === 0 || recording.scored === false) return entry;
  return { ...entry, rank: [recording.guest ? `guest:${world}` : world, -cleared, ticks, -thread, watchers] };
}

/** Its id comes from its text, so the same text is never kept twice. It sorts after every run. */
export function setAsideEntry(text: string): Entry {
  // Among thousands of texts, two could share a single 32-bit fingerprint.
  const id = `aside-${fingerprint(text)}${fingerprint(`${text.length}${text}`)}`;
  return { id, text, world: SET_ASIDE, savedAt: Number.MIN_SAFE_INTEGER, words: '' };
}

/** Whether every word of `search` is among `words`. */
export function matches(words: string, search: string): boolean {
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}
