import { computed, type ReadonlySignal } from '@preact/signals';
import { BadInput } from '../../../components/bad-input.ts';
import { type Recording, resume } from '../../engine/files/recording.ts';
import { beginRun, type Run } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { worldOf } from '../browser/link.ts';
import { uniqueId, write } from '../browser/storage.ts';
import type { Session } from '../session/session.ts';
import type { Archive } from './archive.ts';
import { Autosaver } from './autosaver.ts';
import { Drafts } from './drafts.ts';
import { type Entry, SET_ASIDE } from './entry.ts';
import { type Receipt, takeIn } from './intake.ts';
import { hasEnded } from './merge.ts';
import { parkOldRuns, unpark } from './parking.ts';
import { heldLocks } from './save-lock.ts';
import { Shelf } from './shelf.ts';
import {
  LATEST_KEY,
  latestWorld,
  parkedId,
  playingIn,
  type Rescue,
  replacing,
  SLOT,
  saveFrom,
  setAsideIfUnreadable,
  spareKeys,
} from './slots.ts';
import { Store } from './store.ts';
import { isTail, withTail } from './tail.ts';

export interface Entered {
  readonly run: Run;
  /** A run that has been played before should open paused. */
  readonly resumed: boolean;
  readonly rescue?: Rescue;
}

/** What Continue opens: `worldNamed(world)`. There is no `recording` if its save cannot be read. */
export interface Latest {
  readonly world: string;
  readonly recording?: Recording;
}

/** Every run and draft that this browser keeps, and the ways in and out for them. */
export class Saves {
  readonly store = new Store(spareKeys);
  readonly drafts = new Drafts(this.store);
  readonly shelf: Shelf;
  /** Rises when runs change, in this tab or another. */
  readonly revision: ReadonlySignal<number> = this.store.revision;
  readonly latest: ReadonlySignal<Latest | undefined> = computed(() => {
    this.revision.value;
    const world = latestWorld(this.store);
    return world === undefined ? undefined : { world, recording: playingIn(this.store, world)?.recording };
  });

  readonly #autosavers = new Set<Autosaver>();
  /** The last run to have ended in each world during this visit. */
  readonly #endings = new Map<string, () => Run>();
  #tidying = Promise.resolve();

  constructor(archive: Archive) {
    this.shelf = new Shelf(this.store, archive);
    this.store.failing.subscribe((failing) => failing && this.tidy());
  }

  /**
   * The scored run to show in a world: the one in progress, or else a new one. With `returning`, a run that ended
   * during this visit is shown again instead of a new one.
   */
  async enter(setup: Setup, returning = false): Promise<Entered> {
    // This comes first so that a missing quirk is reported before any save is touched.
    const fresh = beginRun(setup);
    const world = worldOf(setup);
    this.save('leaving');
    while (parkedId(this.store, world) !== undefined) await unpark(this.store, this.shelf, world);
    const rescue = setAsideIfUnreadable(this.store, world);
    const recording = playingIn(this.store, world)?.recording;
    const run = recording ? resume(recording, 'save') : returning && this.#endings.get(world)?.();
    if (recording) {
      write(LATEST_KEY, world);
      this.store.refresh();
    }
    return { run: run || fresh, resumed: !!run, rescue };
  }

  /** Saves the session's run from now until the autosaver is stopped. */
  track(session: Session): Autosaver {
    const stopListening = session.events.on('end', () => {
      const { run } = session;
      this.#endings.set(autosaver.world, () => run);
    });
    const autosaver: Autosaver = new Autosaver(session, this.store, {
      onShelved: () => this.tidy(),
      onStop: () => {
        stopListening();
        this.#autosavers.delete(autosaver);
      },
    });
    this.#autosavers.add(autosaver);
    return autosaver;
  }

  /** Saves every tracked run, and tries again whatever storage has refused. */
  save(occasion: 'timer' | 'leaving'): void {
    for (const autosaver of this.#autosavers) autosaver.save(occasion);
    if (occasion === 'leaving') this.store.retry();
  }

  /** The one way in for runs from a file, a link or a backup. It gives a receipt for each, in order. */
  async receive(runs: readonly Recording[], from?: Entry): Promise<Receipt[]> {
    this.save('leaving');
    const receipts = await takeIn(this.store, this.shelf, runs, from);
    for (const { recording } of receipts.filter(({ tookOver }) => tookOver)) {
      const world = worldOf(recording);
      if (hasEnded(recording)) this.#endings.set(world, () => resume(recording, 'save'));
      for (const autosaver of this.#autosavers)
        if (autosaver.world === world && autosaver.behind) autosaver.replaced.value = true;
    }
    return receipts;
  }

  /** Makes a run on the shelf the player's own. If it is unfinished, it becomes its world's run where it can. */
  async claim(id: string): Promise<Receipt> {
    const entry = await this.shelf.get(id);
    const recording = entry && saveFrom(entry.text).recording;
    if (!entry || !recording) throw new BadInput('This run is no longer on the shelf');
    const { guest, ...own } = recording;
    const [receipt] = await this.receive([own], entry);
    if (receipt.status === 'refused') throw new BadInput('This browser’s storage is full or forbidden');
    if (guest && receipt.status === 'known') await this.shelf.remove([entry]);
    return receipt;
  }

  /** Deletes a world's run in progress. A tab that has it open stops saving it. */
  deleteInPlay(world: string): void {
    // The note must reach other tabs first, unless storage is so full that only the deletion can make room for it.
    const note = (): boolean => write(SLOT.deleted + world, uniqueId());
    const noted = note();
    this.store.put(replacing(world, null));
    if (!noted && note()) this.store.refresh();
  }

  async deleteShelved(id: string): Promise<void> {
    const entry = await this.shelf.get(id);
    if (!entry) return;
    // Only an unscored run can be a fork that some tab is still writing.
    if (saveFrom(entry.text).recording?.scored === false) write(SLOT.deleted + id, uniqueId());
    await this.shelf.remove([entry]);
    if (parkedId(this.store, entry.world) === id) this.store.put(replacing(entry.world, null));
  }

  /** Takes back whatever was set aside and can now be read, as after an upgrade or with a mod installed. */
  async recover(): Promise<void> {
    const entries = await this.shelf.inWorlds([SET_ASIDE]);
    const tails = entries.filter(({ text }) => isTail(text));
    const found = entries.flatMap((entry) => {
      const { recording } = saveFrom(entry.text);
      if (!recording) return [];
      const own = tails.flatMap((tail) => {
        const later = withTail(recording, tail.text);
        return later ? { run: later, parts: [entry, tail] } : [];
      });
      return own[0] ?? { run: recording, parts: [entry] };
    });
    const receipts = await this.receive(found.map(({ run }) => run));
    const taken = found.filter((_, index) => receipts[index].status !== 'refused');
    await this.shelf.remove(taken.flatMap(({ parts }) => parts)).catch(() => {});
  }

  /** Makes room in localStorage, by moving to the archive what need not be there. */
  tidy(): Promise<void> {
    const work = async (): Promise<void> => {
      await this.shelf.settle();
      const held = await heldLocks();
      const busy = (world: string): boolean =>
        held.includes(SLOT.playing + world) || [...this.#autosavers].some((saver) => saver.world === world);
      await parkOldRuns(this.store, this.shelf, busy);
    };
    // With no archive, everything stays where it is.
    this.#tidying = this.#tidying.then(work).catch(() => {});
    return this.#tidying;
  }
}
