import { outcomeIn, type Recording, scoreIn } from '../../engine/files/recording.ts';
import { worldOf } from '../link.ts';
import { marksOf, titleOf } from '../replay/verdict.ts';
import type { ValidSave } from './slots.ts';

/** A run on the shelf: its text, and beside it what the shelf is sorted and searched by. */
export interface Entry {
  readonly id: string;
  readonly text: string;
  readonly world: string;
  readonly savedAt: number;
  /** What a search looks through, in lower case. */
  readonly words: string;
  /** Sorts a world's results best first. A run that is unscored, or reached nothing, has none. */
  readonly rank?: [world: string, ...order: number[]];
}

export function idOf({ savedAt = 0, seal }: Recording): string {
  return `${savedAt}-${seal}`;
}

export function hasEnded(recording: Recording): boolean {
  return outcomeIn(recording) !== 'playing';
}

export function wordsOf(recording: Recording): string {
  const { name = '', seed } = recording;
  return [name, seed, titleOf(recording), ...marksOf(recording)].join(' ').toLowerCase();
}

export function entryOf(id: string, { text, recording }: ValidSave): Entry {
  const world = worldOf(recording);
  const { cleared = Number(outcomeIn(recording) === 'octave'), ticks, thread, watchers } = scoreIn(recording);
  const entry = { id, text, world, savedAt: recording.savedAt ?? 0, words: wordsOf(recording) };
  const ranked = hasEnded(recording) && cleared > 0 && recording.scored !== false;
  return ranked ? { ...entry, rank: [world, -cleared, ticks, -thread, watchers] } : entry;
}

/** Whether every word of `search` is among `words`. */
export function matches(words: string, search: string): boolean {
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => words.includes(word));
}
