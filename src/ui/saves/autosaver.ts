import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Recording, recordingOf } from '../../engine/files/recording.ts';
import { isOver, type Run } from '../../engine/run/run.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import { worldOf } from '../browser/link.ts';
import { read, uniqueId, write } from '../browser/storage.ts';
import type { Session } from '../session/session.ts';
import { idOf } from './entry.ts';
import { meetSave } from './merge.ts';
import { SaveLock } from './save-lock.ts';
import { LATEST_KEY, playingIn, replacing, SLOT, versionOf } from './slots.ts';
import type { Store } from './store.ts';
import { tailOf } from './tail.ts';

/** Up to this many ticks and moves together, a run is written whole each time. */
const SHORT_RUN = 4000;
/** A tail of this many ticks and moves is folded into the save. */
const LONG_TAIL = 600;

/** Why a run is not being saved: storage refuses it, another tab has it open, it has gone on elsewhere, or was deleted. */
export type Trouble = 'storage' | 'elsewhere' | 'overtaken' | 'deleted';

/** A `move` must be quick, the `timer` can take its time, and after `leaving` there may be no other chance. */
type Occasion = 'move' | 'timer' | 'leaving';

/** How far a run has come. `last` tells a move apart from another made in its place after an undo. */
interface Point {
  readonly tick: number;
  readonly moves: number;
  readonly last: TimedAction | undefined;
  readonly hinted: boolean | undefined;
}

function pointOf({ world, log, hinted }: Run): Point {
  return { tick: world.Tunnel.tick, moves: log.length, last: log.at(-1), hinted };
}

function isAt({ world, log, hinted }: Run, { tick, moves, last, ...point }: Point): boolean {
  return world.Tunnel.tick === tick && log.length === moves && log.at(-1) === last && hinted === point.hinted;
}

/** Saves one scored run as it is played, and sends it to the shelf when it ends. */
export class Autosaver {
  readonly world: string;
  readonly trouble: ReadonlySignal<Trouble | null>;
  /** A restore or claim in this tab has carried the run on, or ended it. The screen should enter its world again. */
  readonly replaced = signal(false);

  readonly #session: Session;
  readonly #store: Store;
  readonly #lock: SaveLock;
  readonly #onShelved: () => void;
  readonly #cleanups: (() => void)[];
  readonly #conflict = signal<Exclude<Trouble, 'storage'> | null>(null);
  /** Where the run was when it was last handed to the store, and when storage last took it. */
  #written: Point;
  #stored: Point;
  /** Where it was when this tab last wrote it whole. */
  #whole: (Point & { readonly seal: string }) | undefined;
  /** The world's save, and its note of deletion, as this tab last saw them. */
  #version: string | undefined;
  readonly #deletion: string | null;
  /** The run's id on the shelf, once it has parted from the world's save. */
  #forkId: string | undefined;
  #name: string | undefined;
  #stopped = false;

  constructor(session: Session, store: Store, hooks: { onShelved(): void; onStop(): void }) {
    this.#session = session;
    this.#store = store;
    this.#onShelved = hooks.onShelved;
    this.world = worldOf(session.run.setup);
    this.#written = this.#stored = pointOf(session.run);
    this.#deletion = read(SLOT.deleted + this.world);
    this.trouble = computed(() => this.#conflict.value ?? (store.failing.value ? 'storage' : null));
    this.#lock = new SaveLock(SLOT.playing + this.world, () => this.#onLock());
    // A drag is many moves and a script's step is many ticks, so wait until the last of them.
    const soon = (): void => queueMicrotask(() => this.save('move'));
    this.#cleanups = [
      ...(['move', 'undo', 'end', 'hint'] as const).map((name) => session.events.on(name, soon)),
      session.events.on('tick', () => !session.running && soon()),
      store.revision.subscribe(() => this.#checkSave()),
      () => this.#lock.drop(),
      hooks.onStop,
    ];
  }

  /** The run has gone on elsewhere, and entering its world again would leave no move behind. */
  get behind(): boolean {
    return this.#conflict.value === 'overtaken' && !this.#forkId && !this.#hasUnsavedMoves();
  }

  save(occasion: Occasion): void {
    const { run } = this.#session;
    if (this.#stopped || run.unfinished) return;
    this.#checkSave();
    const conflict = this.#conflict.peek();
    if (conflict === 'overtaken') this.#writeFork(occasion);
    if (conflict === 'overtaken' || conflict === 'deleted') return;
    const folds = this.#shouldFold(occasion);
    if (isAt(run, this.#written) && !folds) return;
    if (this.#lock.state !== 'held' && occasion !== 'leaving') this.#lock.take();
    else batch(() => this.#write(folds));
  }

  /** Saves once more, and lets go of the run. */
  stop(): void {
    this.save('leaving');
    this.#stopped = true;
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
  }

  #onLock(): void {
    const elsewhere = this.#lock.state === 'elsewhere' && !isOver(this.#session.run);
    const conflict = this.#conflict.peek();
    if (conflict === null || conflict === 'elsewhere') this.#conflict.value = elsewhere ? 'elsewhere' : null;
    if (this.#lock.state === 'held') this.save('move');
    else this.#session.pause();
  }

  /** Notices any change to the world's save that this autosaver did not make. */
  #checkSave(): void {
    const { run } = this.#session;
    const conflict = this.#conflict.peek();
    if (run.unfinished || conflict === 'deleted' || (isOver(run) && isAt(run, this.#written))) return;
    const deleted = this.#forkId
      ? read(SLOT.deleted + this.#forkId) !== null
      : ![null, this.#deletion].includes(read(SLOT.deleted + this.world));
    if (deleted) this.#conflict.value = 'deleted';
    const [seen, version] = [this.#version, versionOf(this.#store, this.world)];
    if (deleted || conflict === 'overtaken' || version === seen) return;
    this.#version = version;
    this.#whole = undefined;
    // A new run has no save yet. If the note of the latest world is gone too, all storage was cleared.
    const isBlank = seen === undefined || read(LATEST_KEY) === null;
    if (isBlank && this.#store.get(SLOT.playing + this.world) === null) return;
    const stored = playingIn(this.#store, this.world)?.recording;
    const outcome = meetSave(recordingOf(run), stored, this.#hasUnsavedMoves());
    this.#name = stored?.name ?? this.#name;
    if (outcome === 'yield') this.#stored = pointOf(run);
    if (outcome !== 'overwrite') this.#conflict.value = 'overtaken';
  }

  #hasUnsavedMoves(): boolean {
    const { run } = this.#session;
    return run.log.at(-1) !== this.#stored.last || (isOver(run) && !isAt(run, this.#stored));
  }

  #shouldFold(occasion: Occasion): boolean {
    const [{ run }, whole] = [this.#session, this.#whole];
    if (!whole || occasion === 'move' || isAt(run, whole)) return false;
    const { tick, moves } = pointOf(run);
    return occasion === 'leaving' || tick + moves - whole.tick - whole.moves > LONG_TAIL;
  }

  #write(folds: boolean): void {
    const [{ run }, store, whole, world] = [this.#session, this.#store, this.#whole, this.world];
    const point = pointOf(run);
    const extendsWhole = whole && run.log[whole.moves - 1] === whole.last && whole.hinted === run.hinted;
    if (extendsWhole && !folds && !isOver(run) && point.tick + point.moves > SHORT_RUN) {
      store.put({ [SLOT.tail + world]: tailOf(run, whole.seal, whole.moves) });
    } else {
      const recording = this.#labelled(true);
      const text = JSON.stringify(recording);
      this.#whole = { ...point, seal: recording.seal };
      if (isOver(run)) {
        store.put({ [SLOT.shelved + idOf(recording)]: text, ...replacing(world, null) });
        this.#onShelved();
      } else {
        // With no earlier save, this one serves as the spare.
        const spare = store.get(SLOT.playing + world) ?? text;
        store.put({ [SLOT.playing + world]: text, [SLOT.tail + world]: null });
        if (!store.failing.peek()) write(SLOT.previous + world, spare);
      }
    }
    write(LATEST_KEY, world);
    this.#version = versionOf(store, world);
    this.#written = point;
    if (!store.failing.peek()) this.#stored = point;
  }

  /** A world has one scored run. Moves made after that has gone on elsewhere are kept on the shelf, unscored. */
  #writeFork(occasion: Occasion): void {
    const { run } = this.#session;
    const hasNews = this.#forkId ? !isAt(run, this.#written) : this.#hasUnsavedMoves();
    // A fork is written whole, so a long one waits for the timer.
    if (!hasNews || (occasion === 'move' && !isOver(run) && run.log.length > SHORT_RUN)) return;
    this.#forkId ??= uniqueId();
    this.#written = pointOf(run);
    this.#store.put({ [SLOT.shelved + this.#forkId]: JSON.stringify(this.#labelled(false)) });
    this.#onShelved();
  }

  #labelled(scored: boolean): Recording {
    return { ...recordingOf(this.#session.run), scored, savedAt: Date.now(), name: this.#name };
  }
}
