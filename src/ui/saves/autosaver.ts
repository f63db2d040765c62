import { recordingOf } from '../../formats/recording.ts';
import { isOver, type Run } from '../../run/run.ts';
import { Events } from '../events.ts';
import type { Session } from '../session.ts';
import { SaveLock } from './save-lock.ts';
import { SLOT, worldOf } from './slots.ts';
import type { Store } from './store.ts';

/** While only the clock moves, a save is made this often. */
const SAVE_INTERVAL_MS = 2000;

/** Why the run on screen is not being saved: storage refuses it, another tab has it open, or has played it on. */
export type Trouble = 'storage' | 'elsewhere' | 'overtaken';

interface TrackedRun {
  readonly run: Run;
  readonly world: string;
  readonly lock: SaveLock;
  /** The run's `progressOf` when it was opened or last saved. */
  saved: number;
}

/** Rises with every tick and every move. */
function progressOf({ world, log }: Run): number {
  return world.Tunnel.tick + log.length;
}

/** Saves the scored run on screen as it is played, and shelves it when it ends. */
export class Autosaver extends Events<{ change: [] }> {
  readonly #session: Session;
  readonly #store: Store;
  #tracked: TrackedRun | undefined;

  constructor(session: Session, store: Store) {
    super();
    this.#session = session;
    this.#store = store;
    // A drag is many moves, and a script's step many ticks: the first of these saves them all.
    const soon = (): void => queueMicrotask(() => this.#save(false));
    for (const name of ['move', 'clock', 'end'] as const) session.on(name, soon);
    session.on('tick', () => session.clock !== 'running' && soon());
    setInterval(soon, SAVE_INTERVAL_MS);
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => this.flush());
    session.on('open', () => this.#follow());
    session.on('leave', () => this.#save(true));
    store.on('change', () => this.emit('change'));
  }

  get trouble(): Trouble | null {
    const tracked = this.#tracked;
    if (tracked && this.#overtaken(tracked)) return 'overtaken';
    if (tracked?.lock.state === 'elsewhere' && !isOver(tracked.run)) return 'elsewhere';
    return this.#store.failing ? 'storage' : null;
  }

  /** Saves now, for a page that may not get another turn. */
  flush(): void {
    this.#save(true);
    this.#store.retry();
  }

  #follow(): void {
    const { run, kind } = this.#session;
    this.#tracked?.lock.drop();
    this.#tracked = undefined;
    if (kind === 'scored') {
      const world = worldOf(run.setup);
      const lock = new SaveLock(SLOT.playing + world, () => this.#onLock(lock));
      this.#store.watch(SLOT.playing + world);
      this.#tracked = { run, world, lock, saved: progressOf(run) };
    }
    this.emit('change');
  }

  #onLock(lock: SaveLock): void {
    if (lock.state === 'held') this.#save(false);
    else if (this.#session.clock === 'running') this.#session.setClock('paused');
    this.emit('change');
  }

  #overtaken({ run, world, lock, saved }: TrackedRun): boolean {
    const key = SLOT.playing + world;
    const shelved = isOver(run) && saved === progressOf(run);
    // With no other tab about, a save that has vanished was cleared, not finished, and is worth writing again.
    const cleared = this.#store.get(key) === null && lock.state === 'held' && !lock.shared;
    return !shelved && !cleared && this.#store.overtaken(key);
  }

  #save(urgent: boolean): void {
    const tracked = this.#tracked;
    if (!tracked || tracked.saved === progressOf(tracked.run) || tracked.run.torn) return;
    if (this.#overtaken(tracked)) {
      this.emit('change');
    } else if (tracked.lock.state === 'held' || urgent) {
      tracked.saved = progressOf(tracked.run);
      this.#write(tracked);
    } else tracked.lock.take();
  }

  #write({ run, world }: TrackedRun): void {
    const store = this.#store;
    const [playing, previous] = [SLOT.playing + world, SLOT.previous + world];
    const recording = { ...recordingOf(run), scored: true, savedAt: Date.now() };
    const text = JSON.stringify(recording);
    if (isOver(run)) {
      store.put({
        [`${SLOT.ended}${recording.savedAt}-${recording.seal}`]: text,
        [playing]: null,
        [previous]: null,
      });
      return;
    }
    // A first save is its own spare.
    const older = store.get(playing) ?? text;
    store.put({ [playing]: text });
    if (!store.failing) store.commit({ [previous]: older });
  }
}
