import { addEntity, createWorld as createEcsWorld, createEntityIndex, query } from 'bitecs';
import { createStores } from './fields.ts';
import { type Geometry, geometryOf, NOWHERE, type Shape } from './geometry.ts';
import type { News } from './news.ts';
import type { HomemadeQuirk, Quirk, QuirkStore } from './quirk.ts';
import type { Ruleset } from './ruleset.ts';
import type { StoreName, Stores } from './stores.ts';

/** What never changes in a world. */
export interface WorldConfig {
  readonly seed: string;
  /** For the screen and for scripts. A system reads the rules, and never this. */
  readonly edition: number;
  readonly shape: Shape;
  readonly rules: Ruleset;
  readonly homemade: readonly HomemadeQuirk[];
}

export interface World extends Stores, WorldConfig {
  readonly shape: Geometry;
  readonly quirkStores: Map<Quirk, QuirkStore>;
  /** What has happened since the latest tick began. */
  readonly news: News[];
  /** The tags and `dealt` fields as genesis left them, as JSON. A save leaves out what is still so. */
  readonly dealt: Map<string, string>;
  /** Bands, cells and the Lens are never removed, so each is queried once and keeps the order of creation. */
  readonly standing: { bands: readonly number[]; cells: readonly number[]; lens: number };
}

/** An empty tunnel: bands, cells and the Lens, made once and in that order. It has no laws until `derive` runs. */
export function createWorld({ seed, edition, shape: size, rules, homemade }: WorldConfig): World {
  // Ids start from 0 here, so that a band's entity is its number.
  const ids = { ...createEntityIndex(), maxId: -1 };
  const shape = geometryOf(size);
  const standing = { bands: [], cells: [], lens: NOWHERE };
  // Keep the spread last. If it comes first, V8 gives every world its own hidden class, and the systems run a third
  // slower.
  const world = createEcsWorld<World>(
    {
      seed,
      edition,
      shape,
      rules: Object.freeze(rules),
      homemade,
      quirkStores: new Map(),
      news: [],
      dealt: new Map(),
      standing,
      ...createStores(shape),
    },
    ids,
  );
  for (let band = 0; band < shape.bands; band++) addEntity(world, world.Band);
  for (let cell = 0; cell < shape.cells; cell++) addEntity(world, world.Cell);
  addEntity(world, world.Lens);
  world.standing.bands = [...query(world, [world.Band])];
  world.standing.cells = [...query(world, [world.Cell])];
  world.standing.lens = query(world, [world.Lens])[0];
  return world;
}

/** The entities of a store, in an order that history cannot change. The Tunnel has none. */
export function entitiesOf(world: World, store: Exclude<StoreName, 'Tunnel'>): readonly number[] {
  if (store === 'Cell') return cells(world);
  if (store === 'Band') return bands(world);
  if (store === 'Spring') return springs(world);
  if (store === 'Turn') return turns(world);
  return store === 'Lens' ? [lens(world)] : inCellOrder(world, world[store]);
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

/** The cells of the open watchers. */
export function eyesOf(world: World): number[] {
  return watchers(world).map((watcher) => world.Watcher.cell[watcher]);
}

export function lids(world: World): number[] {
  return inCellOrder(world, world.Lid);
}

export function vortices(world: World): number[] {
  return inCellOrder(world, world.Vortex);
}

/** The springs that run or are announced, earliest first. */
export function springs(world: World): number[] {
  const { from, until, cell, wait } = world.Spring;
  return [...query(world, [world.Spring])].sort(
    (a, b) => from[a] - from[b] || until[a] - until[b] || cell[a] - cell[b] || wait[a] - wait[b],
  );
}

/** The queue of turns. The first is under way. */
export function turns(world: World): number[] {
  return [...query(world, [world.Turn])].sort((a, b) => world.Turn.order[a] - world.Turn.order[b]);
}

/** The vortices that are not frozen. Only these spin their bands and lose charge. */
export function looseVortices(world: World): number[] {
  return vortices(world).filter((vortex) => !world.Cell.frozen[world.Vortex.cell[vortex]]);
}

/** Sorts a copy. A query's order depends on history, which a save does not keep, and its array changes in place. */
function inCellOrder(world: World, riders: { cell: Int16Array }): number[] {
  return [...query(world, [riders])].sort((a, b) => riders.cell[a] - riders.cell[b]);
}
