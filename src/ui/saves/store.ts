import { batch, signal } from '@preact/signals';
import { read, storedKeys, write } from '../browser/storage.ts';

/** New text by key. Null removes the key. */
export type Changes = Readonly<Record<string, string | null>>;

/**
 * localStorage, written in an order that is safe to interrupt at any point. Changes that it refuses stay in
 * memory, where reads still find them, and are tried again with every later write.
 */
export class Store {
  /** Some changes are only in memory. */
  readonly failing = signal(false);
  /** Rises whenever anything kept may have changed. */
  readonly revision = signal(0);
  /** Newest first. No two share a key. */
  #unsaved: Changes[] = [];
  /** What storage held at each unsaved key when this tab last looked. */
  readonly #seen = new Map<string, string | null>();
  readonly #spares: () => string[];

  /** `spares` lists the keys that hold only copies, and may be removed to make room. */
  constructor(spares: () => string[]) {
    this.#spares = spares;
  }

  get(key: string): string | null {
    if (this.#unsaved.some((changes) => key in changes)) this.#dropStale();
    const unsaved = this.#unsaved.find((changes) => key in changes)?.[key];
    return unsaved === undefined ? read(key) : unsaved;
  }

  keys(prefix: string): string[] {
    const keys = new Set([...storedKeys(), ...this.#unsaved.flatMap(Object.keys)]);
    return [...keys].filter((key) => key.startsWith(prefix) && this.get(key) !== null);
  }

  put(changes: Changes): void {
    const overlaps = (older: Changes): boolean => Object.keys(older).some((key) => key in changes);
    this.#dropStale();
    for (const key of Object.keys(changes)) this.#seen.set(key, read(key));
    const merged = Object.assign({}, ...this.#unsaved.filter(overlaps), changes);
    this.#unsaved = [merged, ...this.#unsaved.filter((older) => !overlaps(older))];
    this.refresh();
  }

  /** Tries the unsaved changes again. Subscribers hear of it only if some get through. */
  retry(): void {
    if (this.#flush()) this.refresh();
  }

  /** Tells subscribers to read afresh. */
  refresh(): void {
    this.#flush();
    if (this.#unsaved.length === 0) this.#seen.clear();
    batch(() => {
      this.failing.value = this.#unsaved.length > 0;
      this.revision.value = this.revision.peek() + 1;
    });
  }

  /** Whether any unsaved changes were written. */
  #flush(): boolean {
    const waiting = this.#unsaved.length;
    this.#dropStale();
    this.#unsaved = this.#unsaved.filter((changes) => !this.#commit(changes));
    return this.#unsaved.length < waiting;
  }

  /** Writes additions, then replacements, then removals, and stops at the first that is refused. */
  #commit(changes: Changes): boolean {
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

  /** An unsaved change must not overwrite what another tab has written since. Only its additions may stay. */
  #dropStale(): void {
    const isStale = (key: string): boolean => read(key) !== null && read(key) !== this.#seen.get(key);
    this.#unsaved = this.#unsaved.map((changes) => {
      if (!Object.keys(changes).some(isStale)) return changes;
      return Object.fromEntries(
        Object.entries(changes).filter(([key, text]) => text !== null && read(key) === null),
      );
    });
  }
}
