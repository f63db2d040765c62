import { uniqueId } from '../browser/storage.ts';
import { entryOf } from './entry.ts';
import type { Shelf } from './shelf.ts';
import { PARKED, parkedId, playingIn, replacing, SLOT, worldsInPlay } from './slots.ts';
import type { Store } from './store.ts';

// localStorage has room for about 150 runs in progress, and none may be deleted. So those that were left longest
// ago are parked on the shelf, and come back when their world is opened.

export const MOST_IN_PLAY = 24;

/** Parks runs, oldest first, while there are too many or storage is refusing a save. `busy` worlds are left alone. */
export async function parkOldRuns(
  store: Store,
  shelf: Shelf,
  busy: (world: string) => boolean,
): Promise<void> {
  const worlds = worldsInPlay(store);
  for (let left = worlds.length; left > 0 && (left > MOST_IN_PLAY || store.failing.peek()); left--) {
    const world = worlds[left - 1];
    const saved = playingIn(store, world);
    if (!saved?.recording || busy(world)) continue;
    // The id is unique because another tab may be parking the same run, and will remove its own copy.
    const entry = entryOf(uniqueId(), saved.recording, saved.text);
    await shelf.archive([entry]);
    if (busy(world) || playingIn(store, world)?.text !== saved.text) return shelf.remove([entry]);
    store.put(replacing(world, PARKED + entry.id));
  }
}

/** Brings a world's run back from the shelf, if it is parked there. */
export async function unpark(store: Store, shelf: Shelf, world: string): Promise<void> {
  const id = parkedId(store, world);
  if (id === undefined) return;
  const entry = await shelf.get(id);
  if (parkedId(store, world) !== id) return;
  store.put({ [SLOT.playing + world]: entry?.text ?? null });
  if (entry && !store.failing.peek()) await shelf.remove([entry]).catch(() => {});
}
