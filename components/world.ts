import { addEntity, createWorld as createEcsWorld, createEntityIndex, query } from 'bitecs';
import { BANDS, CELLS, NOWHERE } from './fixed-geometry.ts';
import type { News } from './news.ts';
import type { Ruleset } from './ruleset.ts';
import { createStores, type Stores } from './stores.ts';

export interface World extends Stores {
  readonly seed: string;
  readonly rules: Ruleset;
  /** What has happened since the latest tick began. */
  readonly news: News[];
  /** Bands, cells and the Lens are never removed, so each is queried once and keeps the order of creation. */
  readonly standing: { bands: readonly number[]; cells: readonly number[]; lens: number };
}

/** An empty tunnel: bands, cells and the Lens, made once and in that order. Its laws come from `layQuirks`. */
export function createWorld(seed: string, rules: Ruleset): World {
  // Ids start from 0 here, so that a band's entity is its number.
  const ids = { ...createEntityIndex(), maxId: -1 };
  const standing = { bands: [], cells: [], lens: NOWHERE };
  // With the spread first, V8 gives every world a shape of its own, and the systems run a third slower.
  const world = createEcsWorld<World>({ seed, rules, news: [], standing, ...createStores() }, ids);
  for (let band = 0; band < BANDS; band++) addEntity(world, world.Band);
  for (let cell = 0; cell < CELLS; cell++) addEntity(world, world.Cell);
  addEntity(world, world.Lens);
  world.standing.bands = [...query(world, [world.Band])];
  world.standing.cells = [...query(world, [world.Cell])];
  world.standing.lens = query(world, [world.Lens])[0];
  return world;
}

export function bands(world: World): readonly number[] {
  return world.standing.bands;
}

export function cells(world: World): readonly number[] {
  return world.standing.cells;
}

export function lens(world: World): number {
  return world.standing.lens;
}

export function watchers(world: World): number[] {
  return inCellOrder(world, world.Watcher);
}

export function vortices(world: World): number[] {
  return inCellOrder(world, world.Vortex);
}

/** The storms that no gaze holds, and which so spin their bands and spend themselves. */
export function looseVortices(world: World): number[] {
  return vortices(world).filter((vortex) => !world.Cell.frozen[world.Vortex.cell[vortex]]);
}

/** A query's own order depends on history, which a save does not keep; and its array is live, so sort a copy. */
function inCellOrder(world: World, riders: { cell: Int16Array }): number[] {
  return [...query(world, [riders])].sort((a, b) => riders.cell[a] - riders.cell[b]);
}
