// The address bar and the tab's history. A browser may refuse either, as when it is asked too often.

import { createNanoEvents } from 'nanoevents';
import type { Route } from './link.ts';
import { ifAllowed } from './storage.ts';

export const travel = createNanoEvents<{ go(route: Route): void }>();

/** Asks for another screen. Back will leave it again. */
export function go(route: Route): void {
  travel.emit('go', route);
}

function url(hash: string): string {
  return hash || location.pathname + location.search;
}

/** Every entry that the page makes has a state, which tells it from an address that was typed or clicked. */
export function pushAddress(hash: string, state?: object): void {
  if (hash === location.hash && !state) return;
  replaceAddress(location.hash, history.state ?? {});
  ifAllowed(() => history.pushState(state ?? {}, '', url(hash)));
}

/** `state` comes back in `history.state`, even after a reload. */
export function replaceAddress(hash: string, state: object = {}): void {
  ifAllowed(() => history.replaceState(state, '', url(hash)));
}
