import { signal } from '@preact/signals';
import * as v from 'valibot';
import { quoted } from '../../../components/bad-input.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { wholeBetween } from '../../engine/input/checked.ts';
import { TICK_LIMIT, TickSchema } from '../../engine/setup/action.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import { LIGHT_NAMES } from '../../modes/descent/schema.ts';
import { CostsSchema } from '../../modes/puzzle/schema.ts';
import { onChangeElsewhere, readObject, write } from '../browser/storage.ts';
import {
  type Bests,
  type Depth,
  type Depths,
  type Lessons,
  mergeBests,
  mergeDepths,
  mergeEachDepth,
  mergeLessons,
} from './merge.ts';
import { Salvage } from './salvage.ts';

type Reader<Value> = (fields: Record<string, unknown>, salvage: Salvage) => Value;
type Merge<Value> = (a: Value, b: Value) => Value;

/** What the player has earned in one part of the game. Reading `value` subscribes to it, as with any signal. */
class Progress<Value extends object> {
  readonly #key: string;
  readonly #read: Reader<Value>;
  readonly #merge: Merge<Value>;
  /** `unsaved` is what storage refused, which still holds for this visit. A new object tells subscribers. */
  readonly #state = signal<{ unsaved?: Value }>({});

  constructor(key: string, read: Reader<Value>, merge: Merge<Value>) {
    this.#key = key;
    this.#read = read;
    this.#merge = merge;
    onChangeElsewhere(key, () => {
      this.#state.value = { ...this.#state.peek() };
    });
  }

  get value(): Value {
    return this.#with(this.#state.value.unsaved);
  }

  /** False if storage refused it. */
  add(earned: Value): boolean {
    const value = this.#merge(this.#with(this.#state.peek().unsaved), earned);
    // Entries that this release cannot read are left as they are.
    const saved = write(this.#key, JSON.stringify({ ...readObject(this.#key), ...value }));
    this.#state.value = saved ? {} : { unsaved: value };
    return saved;
  }

  /** Adds the sound entries of a backup's copy. */
  restore(fields: Record<string, unknown>, salvage: Salvage): boolean {
    return this.add(this.#read(fields, salvage));
  }

  #with(unsaved: Value | undefined): Value {
    const stored = this.#read(readObject(this.#key), new Salvage());
    return unsaved ? this.#merge(stored, unsaved) : stored;
  }
}

const readLessons: Reader<Lessons> = ({ done, over }, salvage) => ({
  done: salvage.items(v.string(), done, 'lessons: done'),
  over: salvage.part(v.boolean(), over, 'lessons: over') ?? false,
});

export const lessons = new Progress('octave.lessons3', readLessons, mergeLessons);
/** The second edition's course is gone, but what was earned in it still travels in backups. */
const secondLessons = new Progress('octave.lessons', readLessons, mergeLessons);

export const bests = new Progress<Bests>(
  'octave.etudes',
  (fields, salvage) =>
    Object.fromEntries(
      Object.entries(fields)
        .map(([id, costs]) => [id, salvage.part(CostsSchema, costs, `étude ${quoted(id)}`)])
        .filter(([, costs]) => costs),
    ),
  mergeBests,
);

function readDepth(edition: Edition, { cleared, ticks }: Record<string, unknown>, salvage: Salvage): Depth {
  const tunnels = descentOf({ edition }).shapes.length;
  const depth = salvage.part(wholeBetween(0, tunnels), cleared, 'descent: cleared') ?? 0;
  // A depth whose time is lost counts as the slowest, so that any real time beats it.
  const time = salvage.part(TickSchema, ticks, 'descent: ticks') ?? TICK_LIMIT;
  return { cleared: depth, ticks: depth > 0 ? time : 0 };
}

/** The best of the player's scored Descents in the second edition. */
export const deepest = new Progress<Depth>(
  'octave.descent',
  (fields, salvage) => readDepth(2, fields, salvage),
  mergeDepths,
);

export const deepestByLight = new Progress<Depths>(
  'octave.descent3',
  (fields, salvage) =>
    Object.fromEntries(
      LIGHT_NAMES.flatMap((light) => {
        const entry = salvage.part(v.looseObject({}), fields[light], `descent: ${light}`);
        return entry ? [[light, readDepth(3, entry, salvage)]] : [];
      }),
    ),
  mergeEachDepth,
);

/** Every record, by its name in a backup. */
export const PROGRESS = {
  lessons: secondLessons,
  lessons3: lessons,
  etudes: bests,
  descent: deepest,
  descent3: deepestByLight,
};
