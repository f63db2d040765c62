import { follows, type Recording, resume } from '../../engine/files/recording.ts';
import { beginRun, fingerprint } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { worldOf } from '../link.ts';
import type { Session } from '../session.ts';
import type { Archive } from './archive.ts';
import { Autosaver } from './autosaver.ts';
import { hasEnded } from './entry.ts';
import { parkOldRuns, unpark } from './parking.ts';
import { heldLocks } from './save-lock.ts';
import { Shelf } from './shelf.ts';
import {
  parkedId,
  playingIn,
  type Refused,
  replacing,
  SLOT,
  saveFrom,
  spareKeys,
  type ValidSave,
} from './slots.ts';
import { Store } from './store.ts';

/** A save that could not be read, and the one before it if that took its place. */
export interface Rescue {
  readonly refused: Refused;
  readonly previous: ValidSave | null;
}

/** Why an unfinished run cannot become its world's scored run: it is that run, is behind it, has parted from it, or has ended. */
export type Bar = 'same' | 'behind' | 'parted' | 'ended';

/** Every run that this browser keeps, and the ways in and out for them. It knows no DOM. */
export class Saves {
  readonly store = new Store(spareKeys);
  readonly shelf: Shelf;
  readonly autosaver: Autosaver;
  readonly #session: Session;
  #tidying = Promise.resolve();

  constructor(session: Session, archive: Archive) {
    this.#session = session;
    this.shelf = new Shelf(this.store, archive);
    this.autosaver = new Autosaver(session, this.store);
    this.autosaver.on('shelved', () => this.tidy());
    let wasFailing = false;
    this.store.on('change', () => {
      if (this.store.failing && !wasFailing) this.tidy();
      wasFailing = this.store.failing;
    });
  }

  /** Saves now, for a page that may not get another turn. */
  flush(): void {
    this.autosaver.save('leaving');
    this.store.retry();
  }

  /** Makes room in localStorage, by moving to the archive what need not be there. */
  tidy(): Promise<void> {
    const work = async (): Promise<void> => {
      await this.shelf.settle();
      const held = await heldLocks();
      const busy = (world: string): boolean =>
        world === this.autosaver.world || held.includes(SLOT.playing + world);
      await parkOldRuns(this.store, this.shelf, busy);
    };
    // With no archive, everything stays where it is.
    this.#tidying = this.#tidying.then(work).catch(() => {});
    return this.#tidying;
  }

  /** Opens a world as a scored game: its run in progress, paused, or else a new one. Only a parked run takes time. */
  async enter(setup: Setup): Promise<Rescue | undefined> {
    // First, so that a missing quirk is named before any save is touched.
    const fresh = beginRun(setup);
    const world = worldOf(setup);
    this.flush();
    while (parkedId(this.store, world) !== undefined) await unpark(this.store, this.shelf, world);
    const saved = playingIn(this.store, world);
    const valid = saved?.fault === undefined ? saved : this.#setAside(world, saved);
    if (valid) this.#session.open(resume(valid.recording, 'save'), { kind: 'scored', clock: 'paused' });
    else this.#session.open(fresh, { kind: 'scored' });
    return saved?.fault === undefined ? undefined : { refused: saved, previous: valid };
  }

  /** Makes an unfinished run its world's run in progress. It may carry that on, but never take it back. */
  async adopt(recording: Recording): Promise<Bar | null> {
    const world = worldOf(recording);
    const shelved = await this.shelf.inWorld(world);
    this.flush();
    const parked = shelved.find(({ id }) => id === parkedId(this.store, world));
    const playing = parked ?? playingIn(this.store, world);
    if (playing?.recording?.seal === recording.seal) return 'same';
    if (playing?.recording && follows(playing.recording, recording)) return 'behind';
    if (playing && !(playing.recording && follows(recording, playing.recording))) return 'parted';
    if (shelved.some(({ recording: other }) => hasEnded(other) && follows(other, recording))) return 'ended';
    this.store.put(replacing(world, JSON.stringify({ savedAt: Date.now(), ...recording })));
    if (parked && !this.store.failing) await this.shelf.remove(parked.id);
    return null;
  }

  /** Moves a refused save out of the way, word for word, and puts the previous one in its place if that is valid. */
  #setAside(world: string, refused: Refused): ValidSave | null {
    const text = this.store.get(SLOT.previous + world);
    const previous = text === null ? null : saveFrom(text, world);
    const valid = previous?.recording ? previous : null;
    const kept = previous && !valid ? [refused, previous] : [refused];
    this.store.put({
      ...Object.fromEntries(kept.map(({ text }) => [SLOT.refused + fingerprint(text), text])),
      ...replacing(world, valid?.text ?? null),
    });
    return valid;
  }
}
