import { addEntity, removeEntity } from 'bitecs';
import type { Numbers } from '../components/field.ts';
import { CORE_FIELDS, storeOf } from '../components/fields.ts';
import { type Stores, TRANSIENTS, type Transient } from '../components/stores.ts';
import { entitiesOf, type World } from '../components/world.ts';

/** Ids are recycled with their old data, so every field that `values` leaves out is set to its initial value. */
export function spawn<Kind extends Transient>(
  world: World,
  kind: Kind,
  values: { readonly [Key in keyof Stores[Kind]]?: number } = {},
): number {
  const entity = addEntity(world, world[kind]);
  for (const field of CORE_FIELDS) {
    if (field.per !== kind) continue;
    const value = values[field.key as keyof Stores[Kind]] ?? field.initial;
    (storeOf(world, field)[field.key] as Numbers)[entity] = value as number;
  }
  return entity;
}

export function spawnWatcher(world: World, cell: number, still = 0): void {
  spawn(world, 'Watcher', { cell, still });
}

export function spawnVortex(world: World, cell: number, chirality: number): void {
  spawn(world, 'Vortex', { cell, chirality });
}

export function removeTransients(world: World): void {
  for (const kind of TRANSIENTS) for (const entity of entitiesOf(world, kind)) removeEntity(world, entity);
}
