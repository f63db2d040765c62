import { type Recording, recordingOf } from '../../engine/files/recording.ts';
import { isOver, type Run } from '../../engine/run/run.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import { Events } from '../events.ts';
import { worldOf } from '../link.ts';
import type { Session } from '../session.ts';
import { idOf } from './entry.ts';
import { SaveLock } from './save-lock.ts';
import { replacing, SLOT } from './slots.ts';
import { write } from './storage.ts';
import type { Store } from './store.ts';
import { tailOf } from './tail.ts';

/** Up to this many ticks and moves together, a run is written whole each time. */
const SHORT_RUN = 4000;
/** A tail of this many ticks and moves is folded into the save. */
const LONG_TAIL = 600;

/** Why the run on screen is not being saved: storage refuses it, another tab has it open, or has played it on. */
export type Trouble = 'storage' | 'elsewhere' | 'overtaken';

/** A `move` must be quick, the `timer` can take its time, and after `leaving` there may be no other chance. */
type Occasion = 'move' | 'timer' | 'leaving';

/** How far a run has come. The last move tells a move from another made in its place after an undo. */
interface Point {
  readonly tick: number;
  readonly moves: number;
  readonly last: TimedAction | undefined;
}

interface TrackedRun {
  readonly world: string;
  readonly lock: SaveLock;
  /** Where the run was when it was opened or last saved. */
  saved: Point;
  /** Where it was when this tab last wrote it whole. */
  whole?: Point & { readonly seal: string };
  /** Its place on the shelf, once it has parted from the run in another tab. */
  branch?: string;
}

function pointOf({ world, log }: Run): Point {
  return { tick: world.Tunnel.tick, moves: log.length, last: log.at(-1) };
}

function isAt({ world, log }: Run, { tick, moves, last }: Point): boolean {
  return world.Tunnel.tick === tick && log.length === moves && log.at(-1) === last;
}

function sizeOf({ tick, moves }: Point): number {
  return tick + moves;
}

/** Saves the scored run on screen as it is played, and sends it to the shelf when it ends. */
export class Autosaver extends Events<{ change: []; saved: []; shelved: [] }> {
  readonly #session: Session;
  readonly #store: Store;
  #tracked: TrackedRun | undefined;

  constructor(session: Session, store: Store) {
    super();
    this.#session = session;
    this.#store = store;
    // A drag is many moves, and a script's step many ticks: the first of these saves them all.
    const soon = (): void => queueMicrotask(() => this.save('move'));
    for (const name of ['move', 'undo', 'fall', 'clock', 'end'] as const) session.on(name, soon);
    session.on('tick', () => session.clock !== 'running' && soon());
    session.on('open', () => this.#follow());
    session.on('leave', () => this.save('leaving'));
    store.on('change', () => this.emit('change'));
  }

  /** The world of the run that is being saved. */
  get world(): string | undefined {
    return this.#tracked?.world;
  }

  get trouble(): Trouble | null {
    const tracked = this.#tracked;
    if (tracked && this.#overtaken(tracked)) return 'overtaken';
    if (tracked?.lock.state === 'elsewhere' && !isOver(this.#session.run)) return 'elsewhere';
    return this.#store.failing ? 'storage' : null;
  }

  /** The run has gone on in another tab, and no move has been made in this one since. */
  get behind(): boolean {
    const tracked = this.#tracked;
    return !!tracked && this.#overtaken(tracked) && !tracked.branch && !this.#hasNewMoves(tracked);
  }

  save(occasion: Occasion): void {
    const tracked = this.#tracked;
    const { run } = this.#session;
    if (!tracked || run.unfinished) return;
    const folds = this.#folds(tracked, occasion);
    if (isAt(run, tracked.saved) && !folds) return;
    if (this.#overtaken(tracked)) this.#writeBranch(tracked, occasion);
    else if (tracked.lock.state !== 'held' && occasion !== 'leaving') tracked.lock.take();
    else {
      this.#write(tracked, folds);
      this.emit('saved');
    }
  }

  #follow(): void {
    const { run, kind } = this.#session;
    this.#tracked?.lock.drop();
    this.#tracked = undefined;
    if (kind === 'scored') {
      const world = worldOf(run.setup);
      const lock = new SaveLock(SLOT.playing + world, () => this.#onLock(lock));
      for (const slot of [SLOT.playing, SLOT.tail]) this.#store.watch(slot + world);
      this.#tracked = { world, lock, saved: pointOf(run) };
    }
    this.emit('change');
  }

  #onLock(lock: SaveLock): void {
    if (lock.state === 'held') this.save('move');
    else if (this.#session.clock === 'running') this.#session.setClock('paused');
    this.emit('change');
  }

  #overtaken({ world, lock, saved, branch }: TrackedRun): boolean {
    if (branch) return true;
    const { run } = this.#session;
    if (isOver(run) && isAt(run, saved)) return false;
    if (![SLOT.playing, SLOT.tail].some((slot) => this.#store.overtaken(slot + world))) return false;
    // With no other tab about, a save that has vanished was cleared, not finished, and is worth writing again.
    return this.#store.get(SLOT.playing + world) !== null || lock.state !== 'held' || lock.shared;
  }

  #hasNewMoves({ saved }: TrackedRun): boolean {
    const { run } = this.#session;
    return run.log.at(-1) !== saved.last || (isOver(run) && !isAt(run, saved));
  }

  /** Whether it is time to fold the tail into the save. */
  #folds({ whole }: TrackedRun, occasion: Occasion): boolean {
    const { run } = this.#session;
    if (!whole || occasion === 'move' || isAt(run, whole)) return false;
    return occasion === 'leaving' || sizeOf(pointOf(run)) - sizeOf(whole) > LONG_TAIL;
  }

  #write(tracked: TrackedRun, folds: boolean): void {
    const store = this.#store;
    const { run } = this.#session;
    const { world, whole } = tracked;
    const playing = SLOT.playing + world;
    tracked.saved = pointOf(run);
    const follows = whole && run.log[whole.moves - 1] === whole.last && !store.overtaken(playing);
    if (follows && !folds && !isOver(run) && sizeOf(tracked.saved) > SHORT_RUN) {
      store.put({ [SLOT.tail + world]: tailOf(run, whole.seal, whole.moves) });
      return;
    }
    const recording = labelled(run, true);
    const text = JSON.stringify(recording);
    tracked.whole = { ...tracked.saved, seal: recording.seal };
    if (isOver(run)) {
      store.put({ [SLOT.shelved + idOf(recording)]: text, ...replacing(world, null) });
      this.emit('shelved');
      return;
    }
    // A first save is its own spare.
    const older = store.get(playing) ?? text;
    store.put({ [playing]: text, [SLOT.tail + world]: null });
    if (!store.failing) write(SLOT.previous + world, older);
  }

  /** A world has one scored run. Moves made after it has gone on elsewhere are kept beside it, unscored. */
  #writeBranch(tracked: TrackedRun, occasion: Occasion): void {
    const { run } = this.#session;
    if ((tracked.branch || this.#hasNewMoves(tracked)) && (occasion !== 'move' || isOver(run))) {
      const recording = labelled(run, false);
      tracked.branch ??= idOf(recording);
      tracked.saved = pointOf(run);
      tracked.whole = undefined;
      this.#store.put({ [SLOT.shelved + tracked.branch]: JSON.stringify(recording) });
      this.emit('shelved');
    }
    this.emit('change');
  }
}

function labelled(run: Run, scored: boolean): Recording {
  return { ...recordingOf(run), scored, savedAt: Date.now() };
}
