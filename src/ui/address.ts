import { ifAllowed } from './saves/storage.ts';

// The address bar and the tab's history. A browser may refuse either, as when it is asked too often.

function url(hash: string): string {
  return hash || location.pathname + location.search;
}

/** Makes `hash` a new screen, which Back will leave. `state` comes back in `history.state`, even after a reload. */
export function pushAddress(hash: string, state?: object): void {
  if (hash === location.hash && !state) return;
  replaceAddress(location.hash, history.state ?? {});
  ifAllowed(() => history.pushState(state ?? {}, '', url(hash)));
}

export function replaceAddress(hash: string, state: object = {}): void {
  ifAllowed(() => history.replaceState(state, '', url(hash)));
}
