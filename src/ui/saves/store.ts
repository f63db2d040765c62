import { Events } from '../events.ts';

/** New text by key. Null removes the key. */
export type Changes = Readonly<Record<string, string | null>>;

/** localStorage, changed all or nothing. What it will not take stays in memory, and is offered again each time. */
export class Store extends Events<{ evicted: [keys: string[]]; change: [] }> {
  /** Newest first. No two share a key. */
  #unsaved: Changes[] = [];
  /** What each watched key held when this tab last read or wrote it. */
  readonly #seen = new Map<string, string | null>();
  readonly #expendable: (writing: string[]) => string[];

  /** `expendable` lists the keys that may go to make room, the least missed first. */
  constructor(expendable: (writing: string[]) => string[]) {
    super();
    this.#expendable = expendable;
    addEventListener('storage', () => this.emit('change'));
  }

  get failing(): boolean {
    return this.#unsaved.length > 0;
  }

  get(key: string): string | null {
    const unsaved = this.#unsaved.find((changes) => key in changes)?.[key];
    return unsaved === undefined ? read(key) : unsaved;
  }

  keys(prefix: string): string[] {
    const keys = new Set([
      ...(allowed(() => Object.keys(localStorage)) ?? []),
      ...this.#unsaved.flatMap(Object.keys),
    ]);
    return [...keys].filter((key) => key.startsWith(prefix) && this.get(key) !== null);
  }

  watch(key: string): void {
    this.#seen.set(key, read(key));
  }

  /** Whether someone else has changed a watched key. */
  overtaken(key: string): boolean {
    return this.#seen.has(key) && this.#seen.get(key) !== read(key);
  }

  put(changes: Changes): void {
    // The caller has looked at what is there, and means to replace it.
    for (const key of Object.keys(changes)) this.watch(key);
    const overlaps = (older: Changes): boolean => Object.keys(changes).some((key) => key in older);
    const merged = Object.assign({}, ...this.#unsaved.filter(overlaps), changes);
    this.#unsaved = [merged, ...this.#unsaved.filter((older) => !overlaps(older))];
    this.retry();
  }

  retry(): void {
    // What another tab has written since is newer than anything that waits here.
    const stale = (changes: Changes): boolean =>
      Object.keys(changes).some((key) => this.overtaken(key) && read(key) !== null);
    this.#unsaved = this.#unsaved.filter((changes) => !stale(changes) && !this.commit(changes));
    this.emit('change');
  }

  /** Unlike `put`, this frees its room even while other changes cannot be made. */
  remove(...keys: string[]): void {
    for (const key of keys) {
      this.#unsaved = this.#unsaved.filter((changes) => !(key in changes));
      write(key, null);
    }
    this.retry();
  }

  /** Makes the changes now or never. Nothing is evicted unless that lets them all in. */
  commit(changes: Changes): boolean {
    const undo: [key: string, text: string | null][] = [];
    const change = (key: string, text: string | null): boolean => {
      const old = read(key);
      // Storage that refuses even what it already holds could not take a removal back.
      const changed = (text !== null || write(key, old)) && write(key, text);
      if (changed) undo.unshift([key, old]);
      return changed;
    };
    const evicted: string[] = [];
    let expendable: string[] | undefined;
    for (const [key, text] of Object.entries(changes).sort(([, a], [, b]) => Number(!!a) - Number(!!b))) {
      while (!change(key, text)) {
        expendable ??= this.#expendable(Object.keys(changes));
        const victim = expendable.shift();
        if (!victim || !change(victim, null)) {
          for (const [changed, old] of undo) write(changed, old);
          return false;
        }
        evicted.push(victim);
      }
    }
    for (const key of Object.keys(changes)) this.watch(key);
    if (evicted.length > 0) this.emit('evicted', evicted);
    return true;
  }
}

/** Storage throws when it is full, and on any use at all where it is forbidden. */
function allowed<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

function read(key: string): string | null {
  return allowed(() => localStorage.getItem(key));
}

function write(key: string, text: string | null): boolean {
  return (
    allowed(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text))) !== null
  );
}
