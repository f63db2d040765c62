/** Typed events. `Payloads` maps each name to its listener's arguments. */
export class Events<Payloads extends Record<string, unknown[]>> {
  readonly #listeners: { [Name in keyof Payloads]?: Set<(...payload: Payloads[Name]) => void> } = {};

  /** Returns the function that stops listening. */
  on<Name extends keyof Payloads>(name: Name, listener: (...payload: Payloads[Name]) => void): () => void {
    const listeners = this.#listeners[name] ?? new Set();
    this.#listeners[name] = listeners.add(listener);
    return () => listeners.delete(listener);
  }

  protected emit<Name extends keyof Payloads>(name: Name, ...payload: Payloads[Name]): void {
    for (const listener of [...(this.#listeners[name] ?? [])]) listener(...payload);
  }
}
