import { indexedArchive } from './archive.ts';
import { Saves } from './saves.ts';

/** While only the clock moves, a save is made this often. */
const SAVE_INTERVAL_MS = 2000;

/** This browser's saves, connected to its timer, its other tabs and the closing of the page. Call it once. */
export function openSaves(): Saves {
  const saves = new Saves(indexedArchive());
  setInterval(() => saves.save('timer'), SAVE_INTERVAL_MS);
  addEventListener('pagehide', () => saves.save('leaving'));
  addEventListener('visibilitychange', () => saves.save('leaving'), true);
  addEventListener('storage', () => saves.store.refresh());
  // A page that comes back from the browser's cache has missed the other tabs' events.
  addEventListener('pageshow', ({ persisted }) => persisted && saves.store.refresh());

  // Some browsers put this question to the player, so it waits until there is something to lose.
  const stopWaiting = saves.revision.subscribe(async (revision) => {
    if (revision === 0 || !(saves.latest.peek() ?? saves.drafts.list.peek()[0])) return;
    await null;
    stopWaiting();
    try {
      await navigator.storage.persist();
    } catch {
      // Storage is then kept for as long as the browser sees fit.
    }
  });

  // The first screen never waits for this.
  setTimeout(() => saves.recover().then(() => saves.tidy()));
  return saves;
}
