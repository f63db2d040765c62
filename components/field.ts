import { NOWHERE } from './geometry.ts';

// The helpers that stores.ts uses to declare a field.

export type Numbers = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Float64Array;

/** The values that a save may hold in a field. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

export interface Declared<Value = unknown, Role = 'saved' | 'dealt' | 'derived'> {
  /**
   * A save holds a `saved` field wherever it has left its initial value, and a `dealt` one wherever it has left
   * the value that genesis gave it. A `derived` one is worked out afresh, in systems/derive.ts.
   */
  readonly role: Role;
  readonly initial: number | string;
  readonly allowed: Range | readonly (number | string)[];
  create(entities: number): Value;
}

export const upTo = (max: number): Range => ({ min: 0, max, whole: true });
export const within = (min: number, max: number): Range => ({ min, max, whole: false });
export const COUNT = upTo(Number.MAX_SAFE_INTEGER);
export const SHORT_COUNT = upTo(0xffff);
export const FLAG = upTo(1);
/** A cell's entity, which is arithmetic and so the same in every world of one shape; or NOWHERE. */
export const CELL: Range = { min: NOWHERE, max: 0x7fff, whole: true };

/** A number for each entity. */
export function each<Store extends Numbers>(
  Kind: new (length: number) => Store,
  allowed: Declared['allowed'],
  initial = 0,
): Declared<Store, 'saved'> {
  return { role: 'saved', initial, allowed, create: (entities) => new Kind(entities).fill(initial) as Store };
}

/** One number, for the tunnel as a whole. */
export function one(allowed: Range, initial = 0): Declared<number, 'saved'> {
  return { role: 'saved', initial, allowed, create: () => initial };
}

/** One string out of a fixed list. The first is the initial value. */
export function oneOf<Word extends string>(...words: Word[]): Declared<Word, 'saved'> {
  return { role: 'saved', initial: words[0], allowed: words, create: () => words[0] };
}

export function dealt<Value>(field: Declared<Value>): Declared<Value, 'dealt'> {
  return { ...field, role: 'dealt' };
}

export function derived<Value>(field: Declared<Value>): Declared<Value, 'derived'> {
  return { ...field, role: 'derived' };
}

/** A non-numeric value for each entity. Saves cannot hold one, so it is always derived. */
export function derivedList<Item>(): Declared<Item[], 'derived'> {
  return { role: 'derived', initial: 0, allowed: [], create: () => [] };
}
