import './saves.css';
import type { Page } from '../page.ts';
import { indexedArchive } from './archive.ts';
import { Saves } from './saves.ts';
import { mountUnsavedBadge } from './unsaved-badge.ts';

/** While only the clock moves, a save is made this often. */
const SAVE_INTERVAL_MS = 2000;

/** Saves scored runs as they are played, and says when it cannot. */
export function mountSaves(page: Page): Saves {
  const saves = new Saves(page.session, indexedArchive());
  const { store, autosaver } = saves;
  setInterval(() => autosaver.save('timer'), SAVE_INTERVAL_MS);
  addEventListener('pagehide', () => saves.flush());
  document.addEventListener('visibilitychange', () => saves.flush());
  addEventListener('storage', () => store.retry());
  mountUnsavedBadge(page, autosaver);

  // Once there is something to lose. Some browsers put the question to the player.
  const stopAsking = autosaver.on('saved', async () => {
    stopAsking();
    try {
      await navigator.storage.persist();
    } catch {
      // Storage is then kept for as long as the browser sees fit.
    }
  });

  // The first screen never waits for this.
  setTimeout(() => saves.tidy());
  return saves;
}
