import { BadInput } from '../../../components/bad-input.ts';
import { assertSealed, type Recording, recordingFrom } from '../../formats/recording.ts';
import { parseJson } from '../../input/json.ts';
import { compareScores, type Score } from '../../run/score.ts';
import { worldOf } from '../link.ts';
import type { Store } from './store.ts';

// Where runs lie in localStorage. Each value is one whole recording, so there is no index to fall out of step.

/** Each is followed by a world, or for the last two by something that makes the key unique. */
export const SLOT = {
  playing: 'octave.run.',
  previous: 'octave.previous.',
  ended: 'octave.shelf.',
  refused: 'octave.refused.',
} as const;

export { worldOf };

export interface ValidSave {
  readonly key: string;
  readonly text: string;
  readonly recording: Recording;
  readonly fault?: undefined;
}

export interface Refused {
  readonly key: string;
  readonly text: string;
  readonly recording?: undefined;
  readonly fault: string;
}

export type Saved = ValidSave | Refused;

export function savedAt(store: Store, key: string): Saved | null {
  const text = store.get(key);
  if (text === null) return null;
  try {
    const recording = recordingFrom(parseJson(text, 'save'), 'save');
    assertSealed(recording, 'save');
    const slot = [SLOT.playing, SLOT.previous].find((each) => key.startsWith(each));
    if (slot && key !== slot + worldOf(recording)) throw new BadInput('save: is of another world');
    return { key, text, recording };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { key, text, fault: error.message };
  }
}

/** Newest first. What is refused has no date, and leads so that it is seen. */
export function savedIn(store: Store, slot: string): Saved[] {
  const dateOf = ({ recording }: Saved): number => (recording ? (recording.savedAt ?? 0) : Number.MAX_VALUE);
  const all = store.keys(slot).flatMap((key) => savedAt(store, key) ?? []);
  return all.sort((a, b) => dateOf(b) - dateOf(a));
}

export function scoreIn({ snapshot }: Recording): Score {
  return { ticks: snapshot.tick, thread: snapshot.thread, watchers: snapshot.watchers.length };
}

/** The best win in each world. */
export function bestOf(shelf: readonly Saved[]): Set<Saved> {
  const wins = shelf.filter((saved): saved is ValidSave => saved.recording?.snapshot.outcome === 'octave');
  const worstFirst = wins.sort((a, b) => compareScores(scoreIn(b.recording), scoreIn(a.recording)));
  return new Set(new Map(worstFirst.map((win) => [worldOf(win.recording), win])).values());
}

/** Other worlds' spare saves, then the shelf from its oldest, with named runs and best wins last. */
export function expendable(store: Store, writing: readonly string[]): string[] {
  const spares = store
    .keys(SLOT.previous)
    .filter((key) => !writing.includes(key.replace(SLOT.previous, SLOT.playing)));
  const shelf = savedIn(store, SLOT.ended).filter(({ recording }) => recording);
  const best = bestOf(shelf);
  const worth = (saved: Saved): number => Number(best.has(saved) || !!saved.recording?.name);
  const ended = shelf.reverse().sort((a, b) => worth(a) - worth(b));
  return [...spares, ...ended.map(({ key }) => key)].filter((key) => !writing.includes(key));
}
