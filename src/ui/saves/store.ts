import { Events } from '../events.ts';
import { read, storedKeys, write } from './storage.ts';

/** New text by key. Null removes the key. */
export type Changes = Readonly<Record<string, string | null>>;

/**
 * localStorage, changed in an order that is safe to cut off at any write. What it will not take stays in memory,
 * and is offered again each time.
 */
export class Store extends Events<{ change: [] }> {
  /** Newest first. No two share a key. */
  #unsaved: Changes[] = [];
  /** What each watched key held when this tab last read or wrote it. */
  readonly #seen = new Map<string, string | null>();
  readonly #spares: () => string[];

  /** `spares` lists the keys that hold only copies, and may go to make room. */
  constructor(spares: () => string[]) {
    super();
    this.#spares = spares;
  }

  get failing(): boolean {
    return this.#unsaved.length > 0;
  }

  get(key: string): string | null {
    const unsaved = this.#unsaved.find((changes) => key in changes)?.[key];
    return unsaved === undefined ? read(key) : unsaved;
  }

  keys(prefix: string): string[] {
    const keys = new Set([...storedKeys(), ...this.#unsaved.flatMap(Object.keys)]);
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
    const overlaps = (older: Changes): boolean => overlap(older, changes);
    this.#dropStale();
    // The caller has looked at what is there, and means to replace it.
    for (const key of Object.keys(changes)) this.watch(key);
    const merged = Object.assign({}, ...this.#unsaved.filter(overlaps), changes);
    this.#unsaved = [merged, ...this.#unsaved.filter((older) => !overlaps(older))];
    this.#flush();
  }

  retry(): void {
    this.#dropStale();
    this.#flush();
  }

  /** Makes the changes now or never. Whatever was waiting for their keys is called off. */
  replace(changes: Changes): void {
    if (this.#commit(changes)) this.#unsaved = this.#unsaved.filter((older) => !overlap(older, changes));
    this.retry();
  }

  /** Stops at the first write that is refused. */
  #commit(changes: Changes): boolean {
    // Whatever takes a thing's place is in storage before that thing goes.
    const turnOf = ([key, text]: [string, string | null]): number =>
      text === null ? 2 : Number(read(key) !== null);
    return Object.entries(changes)
      .sort((a, b) => turnOf(a) - turnOf(b))
      .every(([key, text]) => this.#write(key, text));
  }

  #write(key: string, text: string | null): boolean {
    let written = (text === null && read(key) === null) || write(key, text);
    for (const spare of written ? [] : this.#spares()) written ||= write(spare, null) && write(key, text);
    if (written) this.#seen.set(key, text);
    return written;
  }

  #flush(): void {
    this.#unsaved = this.#unsaved.filter((changes) => !this.#commit(changes));
    this.emit('change');
  }

  /** What another tab has written since is newer than anything that waits here. Only what adds to it may stay. */
  #dropStale(): void {
    this.#unsaved = this.#unsaved.map((changes) => {
      if (!Object.keys(changes).some((key) => this.overtaken(key) && read(key) !== null)) return changes;
      return Object.fromEntries(
        Object.entries(changes).filter(([key, text]) => text !== null && read(key) === null),
      );
    });
  }
}

function overlap(a: Changes, b: Changes): boolean {
  return Object.keys(a).some((key) => key in b);
}
