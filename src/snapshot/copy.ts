import { removeEntity } from 'bitecs';
import { layQuirks, placementOf } from '../../components/band-quirks.ts';
import { createWorld, vortices, type World, watchers } from '../../components/world.ts';
import { spawnWatcher } from '../../systems/gazes.ts';
import { spawnVortex } from '../../systems/phase-changes.ts';

/** A world to try moves on. Making one is slow next to a tick, so keep it and refill it with `copyInto`. */
export function copyOf(world: World): World {
  const copy = createWorld(world.seed, world.rules);
  layQuirks(copy, placementOf(world));
  return copyInto(copy, world);
}

/** Brings an earlier copy of `world` level with it again. */
export function copyInto(copy: World, world: World): World {
  for (const store of ['Cell', 'Band', 'Lens'] as const) {
    for (const [field, values] of Object.entries(world[store])) {
      if (!Array.isArray(values)) Reflect.get(copy[store], field).set(values);
    }
  }
  Object.assign(copy.Tunnel, world.Tunnel);
  const { Watcher, Vortex } = world;
  for (const rider of [...watchers(copy), ...vortices(copy)]) removeEntity(copy, rider);
  for (const watcher of watchers(world)) spawnWatcher(copy, Watcher.cell[watcher], Watcher.still[watcher]);
  for (const vortex of vortices(world)) spawnVortex(copy, Vortex.cell[vortex], Vortex.chirality[vortex]);
  copy.news.length = 0;
  return copy;
}
