import { observe, onAdd, onRemove } from 'bitecs';
import { CORE_FIELDS, fieldsOfQuirk } from '../../../components/fields.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { STORE_NAMES } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';

/** What one step has been seen to touch: fields as `Store.field`, and the world's own `news` and `rules`. */
export interface Trace {
  readonly reads: Set<string>;
  readonly writes: Set<string>;
  /** The band laws that it looked up. */
  readonly laws: Set<string>;
  /** The outside randomness and clocks that it used. */
  readonly outside: Set<string>;
}

export function emptyTrace(): Trace {
  return { reads: new Set(), writes: new Set(), laws: new Set(), outside: new Set() };
}

/** Does `work`, and adds to `trace` all that it touches in the watched world. */
export type RunTraced = <T>(trace: Trace, work: () => T) => T;

/** The trace of the step that is running. Between steps the world returns its plain arrays, so bots play at full speed. */
export interface Tracing {
  trace: Trace | null;
}

/** Permanently replaces one world's fields with recording proxies. Other worlds are not affected. */
export function watch(world: World, tracing: Tracing = { trace: null }): RunTraced {
  for (const { name, key, per } of CORE_FIELDS) watchField(tracing, world[per], key, name);
  for (const store of STORE_NAMES) {
    const names = CORE_FIELDS.filter(({ per }) => per === store).map(({ name }) => name);
    watchEntities(tracing, world, world[store], ...names);
  }
  for (const quirk of installedQuirks()) watchEntities(tracing, world, quirk, 'Band.quirks', 'Band.laws');
  watchField(tracing, world, 'news', 'news');
  Object.assign(world, { rules: new Proxy(world.rules, { set: noteWrite(tracing, 'rules') }) });

  const wired = new Set<Quirk>();
  /** A quirk's store is made when the world first meets it. */
  function watchNewQuirks(): void {
    for (const [quirk, store] of world.quirkStores) {
      if (!wired.has(quirk))
        for (const { key, name } of fieldsOfQuirk(quirk)) watchField(tracing, store, key, name);
      wired.add(quirk);
    }
  }
  return (trace, work) => {
    watchNewQuirks();
    tracing.trace = trace;
    try {
      return work();
    } finally {
      tracing.trace = null;
    }
  };
}

/** To add or remove an entity is to write every field that it has. */
function watchEntities(tracing: Tracing, world: World, component: object, ...fields: string[]): void {
  for (const hook of [onAdd, onRemove]) {
    observe(world, hook(component), () => {
      for (const field of fields) tracing.trace?.writes.add(field);
    });
  }
}

/** bitECS knows a component by its store object, so that stays and its field is swapped in place. */
function watchField(tracing: Tracing, store: object, key: string, field: string): void {
  let bare: unknown = Reflect.get(store, key);
  let wired = proxied(tracing, bare, field);
  Object.defineProperty(store, key, {
    get(): unknown {
      const { trace } = tracing;
      // Getting an array is not yet a read, but getting a number is.
      if (wired === bare) trace?.reads.add(field);
      const nothingToLearn = !trace || (trace.reads.has(field) && trace.writes.has(field));
      return nothingToLearn ? bare : wired;
    },
    set(value: unknown): void {
      tracing.trace?.writes.add(field);
      bare = value;
      wired = proxied(tracing, bare, field);
    },
  });
}

const OVERWRITING = new Set<unknown>(['fill', 'set', 'push', 'unshift']);
const REARRANGING = new Set<unknown>(['copyWithin', 'reverse', 'sort', 'splice', 'pop', 'shift']);

function proxied(tracing: Tracing, value: unknown, field: string): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const holdsLaws = field === 'Band.laws' || field === 'Band.borderLaws';
  return new Proxy(value, {
    set: noteWrite(tracing, field),
    get(array, key): unknown {
      const found = Reflect.get(array, key);
      // Access to the raw buffer counts as a write, since writes through it cannot be seen.
      if (OVERWRITING.has(key) || REARRANGING.has(key) || key === 'buffer') tracing.trace?.writes.add(field);
      if (!OVERWRITING.has(key)) tracing.trace?.reads.add(field);
      if (key === 'subarray')
        return (...range: number[]) => proxied(tracing, found.apply(array, range), field);
      // A typed array's methods refuse a proxy, and `push` through one would look like a read.
      if (typeof found === 'function' && (!holdsLaws || OVERWRITING.has(key))) return found.bind(array);
      return holdsLaws && typeof found === 'object' ? proxiedLaws(tracing, found, field) : found;
    },
  });
}

function proxiedLaws(tracing: Tracing, laws: object, field: string): object {
  return new Proxy(laws, {
    set: noteWrite(tracing, field),
    get(bare, law): unknown {
      tracing.trace?.laws.add(String(law));
      return Reflect.get(bare, law);
    },
  });
}

function noteWrite(tracing: Tracing, field: string): ProxyHandler<object>['set'] {
  return (target, key, value) => {
    tracing.trace?.writes.add(field);
    return Reflect.set(target, key, value);
  };
}
