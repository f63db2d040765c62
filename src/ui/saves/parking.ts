import { type Entry, entryOf, idOf } from './entry.ts';
import type { Shelf } from './shelf.ts';
import { PARKED, parkedId, playingIn, replacing, SLOT, worldsInPlay } from './slots.ts';
import type { Store } from './store.ts';

// localStorage has room for about 150 runs in progress, and none may be deleted. So those that were left longest
// ago are parked on the shelf, and come back when their world is opened.

const MOST_IN_PLAY = 24;

/** Parks runs, oldest first, while there are too many or storage is refusing a save. `busy` worlds are left alone. */
export async function parkOldRuns(
  store: Store,
  shelf: Shelf,
  busy: (world: string) => boolean,
): Promise<void> {
  const worlds = worldsInPlay(store);
  for (let left = worlds.length; left > 0 && (left > MOST_IN_PLAY || store.failing); left--) {
    const world = worlds[left - 1];
    const saved = playingIn(store, world);
    if (!saved?.recording || busy(world)) continue;
    // Another tab may be parking the same run, and will take its own copy back.
    const id = `${idOf(saved.recording)}-${Math.random().toString(36).slice(2)}`;
    await shelf.archive.update([id], () => entryOf(id, saved));
    if (!busy(world) && playingIn(store, world)?.text === saved.text)
      store.replace(replacing(world, PARKED + id));
    if (parkedId(store, world) !== id) return shelf.remove(id);
  }
}

/** Brings a world's run back from the shelf, if it is parked there. */
export async function unpark(store: Store, shelf: Shelf, world: string): Promise<void> {
  const id = parkedId(store, world);
  if (id === undefined) return;
  const entry: Entry | undefined = await shelf.get(id);
  if (parkedId(store, world) !== id) return;
  store.put({ [SLOT.playing + world]: entry?.text ?? null });
  if (!store.failing) await shelf.remove(id).catch(() => {});
}
