/** A reloading page lets go of its lock well within this, so a longer wait means another tab. */
const PATIENCE_MS = 500;

/** The right to write one world's save: a Web Lock. It goes to the tab in which the player last played. */
export class SaveLock {
  state: 'asking' | 'held' | 'elsewhere' = 'asking';
  readonly #name: string;
  readonly #onChange: () => void;
  #stealing = false;
  #withdraw = (): void => {};

  constructor(name: string, onChange: () => void) {
    this.#name = name;
    this.#onChange = onChange;
    this.#ask(false);
  }

  take(): void {
    if (!this.#stealing) this.#ask(true);
  }

  drop(): void {
    this.#withdraw();
  }

  async #ask(steal: boolean): Promise<void> {
    this.#withdraw();
    this.#stealing = steal;
    const request = new AbortController();
    const { signal } = request;
    const withdrawn = new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.#withdraw = () => request.abort();
    const become = (state: SaveLock['state']): void => {
      clearTimeout(timer);
      if (signal.aborted) return;
      this.state = state;
      this.#onChange();
    };
    // On a busy page the timer can beat a lock that has been granted, so ask who is really waiting.
    const timer = setTimeout(async () => {
      const { pending } = await navigator.locks.query();
      if (this.state === 'asking' && pending?.some(({ name }) => name === this.#name)) become('elsewhere');
    }, PATIENCE_MS);
    try {
      await navigator.locks.request(this.#name, steal ? { steal } : { signal }, () => {
        become('held');
        return withdrawn;
      });
    } catch (error) {
      // A page on plain http has no locks. The autosaver's own test for a newer save still guards it.
      if ((error as Error).name !== 'AbortError') return queueMicrotask(() => become('held'));
      if (signal.aborted) return;
      become('elsewhere');
      this.#ask(false);
    }
  }
}

/** The names of the locks that any tab holds. */
export async function heldLocks(): Promise<unknown[]> {
  try {
    return (await navigator.locks.query()).held?.map(({ name }) => name) ?? [];
  } catch {
    return [];
  }
}
