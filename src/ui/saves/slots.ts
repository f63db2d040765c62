import { BadInput } from '../../../components/bad-input.ts';
import { assertSealed, type Recording, recordingFrom } from '../../engine/files/recording.ts';
import { parseJson } from '../../engine/input/json.ts';
import { worldOf } from '../browser/link.ts';
import { ifAllowed, read, storedKeys } from '../browser/storage.ts';
import { setAsideEntry } from './entry.ts';
import type { Changes, Store } from './store.ts';
import { withTail } from './tail.ts';

// Where runs are in localStorage. They are found by their keys, so there is no index to keep in step.

/** Prefixes of keys. docs/saves.md says what follows each, and what it holds. */
export const SLOT = {
  playing: 'octave.run.',
  tail: 'octave.tail.',
  previous: 'octave.previous.',
  shelved: 'octave.shelf.',
  refused: 'octave.refused.',
  deleted: 'octave.deleted.',
} as const;

/** Holds the world that was last played or resumed, in any tab. */
export const LATEST_KEY = 'octave.latest';

/** In place of a world's save, this and an id say that the run waits on the shelf. */
export const PARKED = 'shelf:';

interface ValidSave {
  readonly text: string;
  readonly recording: Recording;
  readonly fault?: undefined;
}

export interface Refused {
  readonly text: string;
  readonly recording?: undefined;
  readonly fault: string;
}

export type Saved = ValidSave | Refused;

/** With `world`, it must be a run of that world. */
export function saveFrom(text: string, world?: string, source = 'save'): Saved {
  try {
    const recording = recordingFrom(parseJson(text, source), source);
    assertSealed(recording, source);
    if (world !== undefined && world !== worldOf(recording))
      throw new BadInput(`${source}: is of another world`);
    return { text, recording };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { text, fault: error.message };
  }
}

/** A save that could not be read, and the spare that took its place, if that was sound. */
export interface Rescue {
  readonly refused: Refused;
  readonly previous: ValidSave | null;
}

/** The id under which a world's run in progress waits on the shelf, if it does. */
export function parkedId(store: Store, world: string): string | undefined {
  const text = store.get(SLOT.playing + world);
  return text?.startsWith(PARKED) ? text.slice(PARKED.length) : undefined;
}

/** A world's run in progress, unless it has none or that is parked. */
export function playingIn(store: Store, world: string): Saved | null {
  const text = store.get(SLOT.playing + world);
  if (text === null || text.startsWith(PARKED)) return null;
  const saved = saveFrom(text, world);
  const later = saved.recording && withTail(saved.recording, store.get(SLOT.tail + world));
  return later ? { text: JSON.stringify(later), recording: later } : saved;
}

/** Text that changes whenever a world's save does. */
export function versionOf(store: Store, world: string): string {
  return `${store.get(SLOT.playing + world)}${store.get(SLOT.tail + world)}`;
}

/** Sends a world's save to the shelf unchanged if it cannot be read, and puts the spare in its place if that can. */
export function setAsideIfUnreadable(store: Store, world: string): Rescue | undefined {
  const refused = playingIn(store, world);
  if (refused?.fault === undefined) return undefined;
  const spare = store.get(SLOT.previous + world);
  const saved = saveFrom(spare ?? '', world);
  const previous = saved.recording ? saved : null;
  const texts = [refused.text, store.get(SLOT.tail + world), previous ? null : spare].filter(
    (text) => text !== null,
  );
  store.put({
    ...Object.fromEntries(texts.map((text) => [SLOT.refused + setAsideEntry(text).id, text])),
    ...replacing(world, previous?.text ?? null),
  });
  return { refused, previous };
}

/** The world that Continue opens. */
export function latestWorld(store: Store): string | undefined {
  const noted = read(LATEST_KEY);
  if (noted && store.get(SLOT.playing + noted) !== null) return noted;
  return worldsInPlay(store)[0] ?? store.keys(SLOT.playing)[0]?.slice(SLOT.playing.length);
}

/** The worlds with a run in progress that is not parked, last saved first. A damaged one leads, so that it is seen. */
export function worldsInPlay(store: Store): string[] {
  const dateAt = (key: string): number => ifAllowed(() => JSON.parse(store.get(key) ?? '').savedAt ?? 0);
  return store
    .keys(SLOT.playing)
    .map((key) => key.slice(SLOT.playing.length))
    .filter((world) => parkedId(store, world) === undefined)
    .map((world) => ({ world, date: dateAt(SLOT.playing + world) ?? Number.MAX_VALUE }))
    .sort((a, b) => b.date - a.date)
    .map(({ world }) => world);
}

/** The changes that leave a world with just `text` for its save. */
export function replacing(world: string, text: string | null): Changes {
  return { [SLOT.playing + world]: text, [SLOT.tail + world]: null, [SLOT.previous + world]: null };
}

/** The earlier saves of runs whose latest save is sound. Nothing else is ever dropped to make room. */
export function spareKeys(): string[] {
  return storedKeys().filter(
    (key) =>
      key.startsWith(SLOT.previous) &&
      saveFrom(read(key.replace(SLOT.previous, SLOT.playing)) ?? '').recording,
  );
}
