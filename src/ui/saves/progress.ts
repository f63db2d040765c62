import * as v from 'valibot';
import { Events } from '../events.ts';
import { onChangeElsewhere, readObject, write } from './storage.ts';

/** Joins two values without losing what either has earned. Adding the same value again must change nothing. */
type Merge<Value> = (kept: Value, added: Value) => Value;

/** What a player has earned in one feature: shared by every tab, and part of the backup. */
export class Progress<Value extends object> extends Events<{ change: [] }> {
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly #key: string;
  readonly #merge: Merge<Value>;
  /** What storage would not take. It still holds for this visit. */
  #unsaved: Value | undefined;

  constructor(key: string, schema: v.GenericSchema<unknown, Value>, merge: Merge<Value>) {
    super();
    this.schema = schema;
    this.#key = key;
    this.#merge = merge;
    onChangeElsewhere(key, () => this.emit('change'));
  }

  get value(): Value {
    if (this.#unsaved) return this.#unsaved;
    return this.#stored();
  }

  add(value: Value): void {
    this.set(this.#merge(this.#unsaved ? this.#merge(this.#unsaved, this.#stored()) : this.#stored(), value));
  }

  /** Replaces what is kept, for a value such as a draft, of which only the latest matters. */
  set(value: Value): void {
    this.#unsaved = write(this.#key, JSON.stringify(value)) ? undefined : value;
    this.emit('change');
  }

  #stored(): Value {
    const stored = v.safeParse(this.schema, readObject(this.#key));
    return stored.success ? stored.output : v.parse(this.schema, {});
  }
}

const kept = new Map<string, Progress<object>>();

/** Every feature's progress, by name. */
export const ALL_PROGRESS: ReadonlyMap<string, Progress<object>> = kept;

/** Call it once, at the top of a module. `schema` must read `{}` as nothing earned yet. */
export function keepProgress<Value extends object>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  merge: Merge<Value>,
): Progress<Value> {
  const progress = new Progress(`octave.${name}`, schema, merge);
  kept.set(name, progress as unknown as Progress<object>);
  return progress;
}

/** Every key of either record. `pick` settles those that both have. */
export function mergeRecords<Item>(
  kept: Readonly<Record<string, Item>>,
  added: Readonly<Record<string, Item>>,
  pick: Merge<Item>,
): Record<string, Item> {
  const settled = Object.entries(added).map(([key, item]) => [
    key,
    Object.hasOwn(kept, key) ? pick(kept[key], item) : item,
  ]);
  return { ...kept, ...Object.fromEntries(settled) };
}
