import { type Declared, each, within } from './field.ts';
import type { Geometry } from './geometry.ts';
import type { Quirk, QuirkStore } from './quirk.ts';
import { SPRING_LIMIT, STORE_NAMES, STORES, type StoreName, type Stores, TURN_LIMIT } from './stores.ts';
import type { World } from './world.ts';

// The declaration of the stores, as lists that copies, saves and the audit can walk.

export interface FieldInfo extends Declared {
  /** `Cell.charge`, or for a quirk's own, `memory.last`. */
  readonly name: string;
  readonly key: string;
  /** The entities that have it. */
  readonly per: StoreName;
  /** The quirk that added it, if any. */
  readonly quirk?: Quirk;
}

export const CORE_FIELDS: readonly FieldInfo[] = STORE_NAMES.flatMap((per) =>
  Object.entries<Declared>(STORES[per]).map(([key, declared]) => ({
    ...declared,
    name: `${per}.${key}`,
    key,
    per,
  })),
);

export function fieldsOfQuirk(quirk: Quirk): FieldInfo[] {
  return Object.entries(quirk.fields ?? {}).map(([key, { per, initial }]) => ({
    ...each(Float64Array, within(-Number.MAX_VALUE, Number.MAX_VALUE), initial),
    name: `${quirk.name}.${key}`,
    key,
    per: per === 'cell' ? 'Cell' : 'Band',
    quirk,
  }));
}

/** The core's fields, and those of every quirk that the world has carried. */
export function fieldsIn(world: World): readonly FieldInfo[] {
  const quirks = [...world.quirkStores.keys()].sort(byName);
  return [...CORE_FIELDS, ...quirks.flatMap(fieldsOfQuirk)];
}

export function byName(a: Quirk, b: Quirk): number {
  return a.name < b.name ? -1 : 1;
}

/** The object that holds a field under its key. */
export function storeOf(world: World, { per, quirk }: FieldInfo): Record<string, unknown> {
  return quirk ? quirkStore(world, quirk) : world[per];
}

/** A quirk's own fields. They are allocated on first use, so unused quirks cost no memory. */
export function quirkStore(world: World, quirk: Quirk): QuirkStore {
  const store =
    world.quirkStores.get(quirk) ?? (createStore(world.shape, fieldsOfQuirk(quirk)) as QuirkStore);
  world.quirkStores.set(quirk, store);
  return store;
}

/** Each world owns its stores: entity ids repeat from one world to the next. */
export function createStores(shape: Geometry): Stores {
  const fieldsOf = (name: StoreName): FieldInfo[] => CORE_FIELDS.filter(({ per }) => per === name);
  return Object.fromEntries(STORE_NAMES.map((name) => [name, createStore(shape, fieldsOf(name))])) as Stores;
}

function createStore({ bands, cells, cellEnd }: Geometry, fields: readonly FieldInfo[]): object {
  // After the cells come the Lens, and at most a watcher, a lid and a vortex on every cell, the springs and the turns.
  const entities = (per: StoreName): number =>
    per === 'Band' ? bands : per === 'Cell' ? cellEnd : cellEnd + 1 + 3 * cells + SPRING_LIMIT + TURN_LIMIT;
  // Closed, so that a write to a misspelt field throws. No save would keep it.
  return Object.preventExtensions(
    Object.fromEntries(fields.map(({ key, per, create }) => [key, create(entities(per))])),
  );
}
