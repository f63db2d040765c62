import { addEntity, createWorld as createEcsWorld, createEntityIndex, query } from 'bitecs';
import { BANDS, CELLS } from './geometry.ts';
import type { News } from './news.ts';
import type { Ruleset } from './ruleset.ts';
import { createStores, type Stores } from './stores.ts';

export interface World extends Stores {
  readonly seed: string;
  readonly rules: Ruleset;
  /** What has happened since the latest tick began. */
  readonly news: News[];
}

/** An empty tunnel: bands, cells and the Lens, made once and in that order. Its laws come from `layQuirks`. */
export function createWorld(seed: string, rules: Ruleset): World {
  // Ids start from 0 here, so that a band's entity is its number.
  const ids = { ...createEntityIndex(), maxId: -1 };
  const world = createEcsWorld<World>({ ...createStores(), seed, rules, news: [] }, ids);
  for (let band = 0; band < BANDS; band++) addEntity(world, world.Band);
  for (let cell = 0; cell < CELLS; cell++) addEntity(world, world.Cell);
  addEntity(world, world.Lens);
  return world;
}

// Bands, cells and the Lens are never removed, so these queries keep the order of creation.

export function bands(world: World): readonly number[] {
  return query(world, [world.Band]) as readonly number[];
}

export function cells(world: World): readonly number[] {
  return query(world, [world.Cell]) as readonly number[];
}

export function lens(world: World): number {
  return query(world, [world.Lens])[0];
}

export function watchers(world: World): number[] {
  return inCellOrder(world, world.Watcher);
}

export function vortices(world: World): number[] {
  return inCellOrder(world, world.Vortex);
}

/** A query's own order depends on history, which a save does not keep; and its array is live, so sort a copy. */
function inCellOrder(world: World, riders: { cell: Int16Array }): number[] {
  return [...query(world, [riders])].sort((a, b) => riders.cell[a] - riders.cell[b]);
}
