// Web storage throws when it is full, and on any use at all where it is forbidden. These never throw.

/** `sessionStorage` is this tab's own, and lasts until the tab is closed. */
type Area = 'localStorage' | 'sessionStorage';

/** Null if the browser lacks what `use` needs, or refuses it. */
export function ifAllowed<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  return ifAllowed(() => Object.keys(localStorage)) ?? [];
}

export function read(key: string, area: Area = 'localStorage'): string | null {
  return ifAllowed(() => globalThis[area].getItem(key));
}

/** An empty object if there is none to be read. */
export function readObject(key: string): Record<string, unknown> {
  return { ...ifAllowed(() => JSON.parse(read(key) ?? '{}')) };
}

/** Null removes the key. False if storage would not. */
export function write(key: string, text: string | null, area: Area = 'localStorage'): boolean {
  const change = (): void =>
    text === null ? globalThis[area].removeItem(key) : globalThis[area].setItem(key, text);
  return ifAllowed(change) !== null;
}

export function uniqueId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

/** IndexedDB tells other tabs nothing of a change, but any write to localStorage sends them a `storage` event. */
export function pingOtherTabs(): void {
  write('octave.ping', uniqueId());
  write('octave.ping', null);
}

/** Calls `listener` when another tab changes `key`, or clears everything. */
export function onChangeElsewhere(key: string, listener: () => void): void {
  globalThis.addEventListener?.('storage', (event) => (event.key ?? key) === key && listener());
}
