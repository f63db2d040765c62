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
  /** The dice and clocks that it took from outside the world. */
  readonly outside: Set<string>;
}

export function emptyTrace(): Trace {
  return { reads: new Set(), writes: new Set(), laws: new Set(), outside: new Set() };
}

/** Does `work`, and adds to `trace` all that it touches in the watched world. */
export type Witness = <T>(trace: Trace, work: () => T) => T;

/** Whose turn it is. Between turns the world hands out its bare arrays, so bots play at full speed. */
export interface Turn {
  trace: Trace | null;
}

/** Wires one world for good. No other world pays for it. */
export function watch(world: World, turn: Turn = { trace: null }): Witness {
  for (const { name, key, per } of CORE_FIELDS) watchField(turn, world[per], key, name);
  for (const store of STORE_NAMES) {
    const names = CORE_FIELDS.filter(({ per }) => per === store).map(({ name }) => name);
    watchEntities(turn, world, world[store], ...names);
  }
  for (const quirk of installedQuirks()) watchEntities(turn, world, quirk, 'Band.quirks', 'Band.laws');
  watchField(turn, world, 'news', 'news');
  Object.assign(world, { rules: new Proxy(world.rules, { set: noteWrite(turn, 'rules') }) });

  const wired = new Set<Quirk>();
  /** A quirk's store is made when the world first meets it. */
  function watchNewQuirks(): void {
    for (const [quirk, store] of world.quirkStores) {
      if (!wired.has(quirk))
        for (const { key, name } of fieldsOfQuirk(quirk)) watchField(turn, store, key, name);
      wired.add(quirk);
    }
  }
  return (trace, work) => {
    watchNewQuirks();
    turn.trace = trace;
    try {
      return work();
    } finally {
      turn.trace = null;
    }
  };
}

/** To add or remove an entity is to write every field that it has. */
function watchEntities(turn: Turn, world: World, component: object, ...fields: string[]): void {
  for (const hook of [onAdd, onRemove]) {
    observe(world, hook(component), () => {
      for (const field of fields) turn.trace?.writes.add(field);
    });
  }
}

/** bitECS knows a component by its store object, so that stays and its field is swapped in place. */
function watchField(turn: Turn, store: object, key: string, field: string): void {
  let bare: unknown = Reflect.get(store, key);
  let wired = wire(turn, bare, field);
  Object.defineProperty(store, key, {
    get(): unknown {
      const { trace } = turn;
      // Taking an array in hand is no read yet; taking a number is.
      if (wired === bare) trace?.reads.add(field);
      const nothingToLearn = !trace || (trace.reads.has(field) && trace.writes.has(field));
      return nothingToLearn ? bare : wired;
    },
    set(value: unknown): void {
      turn.trace?.writes.add(field);
      bare = value;
      wired = wire(turn, bare, field);
    },
  });
}

const OVERWRITING = new Set<unknown>(['fill', 'set', 'push', 'unshift']);
const REARRANGING = new Set<unknown>(['copyWithin', 'reverse', 'sort', 'splice', 'pop', 'shift']);

function wire(turn: Turn, value: unknown, field: string): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const holdsLaws = field === 'Band.laws' || field === 'Band.borderLaws';
  return new Proxy(value, {
    set: noteWrite(turn, field),
    get(array, key): unknown {
      const found = Reflect.get(array, key);
      // Whoever holds the raw bytes could write unseen.
      if (OVERWRITING.has(key) || REARRANGING.has(key) || key === 'buffer') turn.trace?.writes.add(field);
      if (!OVERWRITING.has(key)) turn.trace?.reads.add(field);
      if (key === 'subarray') return (...range: number[]) => wire(turn, found.apply(array, range), field);
      // A typed array's methods refuse a proxy, and `push` through one would look like a read.
      if (typeof found === 'function' && (!holdsLaws || OVERWRITING.has(key))) return found.bind(array);
      return holdsLaws && typeof found === 'object' ? wireLaws(turn, found, field) : found;
    },
  });
}

function wireLaws(turn: Turn, laws: object, field: string): object {
  return new Proxy(laws, {
    set: noteWrite(turn, field),
    get(bare, law): unknown {
      turn.trace?.laws.add(String(law));
      return Reflect.get(bare, law);
    },
  });
}

function noteWrite(turn: Turn, field: string): ProxyHandler<object>['set'] {
  return (target, key, value) => {
    turn.trace?.writes.add(field);
    return Reflect.set(target, key, value);
  };
}
