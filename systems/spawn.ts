import { addEntity, removeEntity } from 'bitecs';
import type { Numbers } from '../components/field.ts';
import { CORE_FIELDS, storeOf } from '../components/fields.ts';
import { vortices, type World, watchers } from '../components/world.ts';

/** The entities that are created and removed in play. Each sits on a cell. */
export type Rider = 'Watcher' | 'Vortex';

/** Ids are recycled with their old data, so every field is set. */
export function spawn(world: World, kind: Rider, cell: number): number {
  const rider = addEntity(world, world[kind]);
  for (const field of CORE_FIELDS) {
    if (field.per === kind) (storeOf(world, field)[field.key] as Numbers)[rider] = field.initial as number;
  }
  world[kind].cell[rider] = cell;
  return rider;
}

export function spawnWatcher(world: World, cell: number, still = 0): void {
  world.Watcher.still[spawn(world, 'Watcher', cell)] = still;
}

export function spawnVortex(world: World, cell: number, chirality: number): void {
  world.Vortex.chirality[spawn(world, 'Vortex', cell)] = chirality;
}

export function removeRiders(world: World): void {
  for (const rider of [...watchers(world), ...vortices(world)]) removeEntity(world, rider);
}
