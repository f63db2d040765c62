import * as v from 'valibot';
import { between } from '../engine/input/checked.ts';
import { sortedJson } from '../engine/input/json.ts';
import { Events } from './events.ts';
import { ifAllowed, onChangeElsewhere, readObject, write } from './saves/storage.ts';

export const DEPTH_RANGE = { min: 1.22, max: 2 };

const STORAGE_KEY = 'octave.settings';

function prefersCalm(): boolean {
  return ifAllowed(() => matchMedia('(prefers-reduced-motion: reduce)').matches) ?? false;
}

function onlyTexts(record: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(record).filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

// Each field falls back alone, so one that is damaged, or was not there in an earlier release, costs no other.
const SettingsSchema = v.object({
  calm: v.fallback(v.boolean(), prefersCalm),
  depth: v.fallback(between(DEPTH_RANGE.min, DEPTH_RANGE.max), DEPTH_RANGE.min),
  effects: v.fallback(between(0, 1), 1),
  sound: v.fallback(v.boolean(), false),
  volume: v.fallback(between(0, 1), 0.6),
  table: v.fallback(v.boolean(), false),
  loom: v.fallback(v.picklist(['auto', 'off', 'strip', 'main']), 'auto'),
  /** The goal line suggests moves, and marks them on the board. */
  hints: v.fallback(v.boolean(), true),
  foresight: v.fallback(v.picklist(['quiet', 'all', 'off']), 'quiet'),
  pauseOnStorm: v.fallback(v.boolean(), false),
  pauseOnEye: v.fallback(v.boolean(), false),
  pauseOnPeril: v.fallback(v.boolean(), false),
  pauseOnBreak: v.fallback(v.boolean(), true),
  /** The keys that the player has rebound: a `KeyboardEvent.code` for each control's name. */
  keys: v.fallback(v.pipe(v.record(v.string(), v.unknown()), v.transform(onlyTexts)), {}),
});

export type SettingValues = Readonly<v.InferOutput<typeof SettingsSchema>>;

/** The player's settings: remembered, shared by every tab, and applied as they change. */
export class Settings extends Events<{ change: [] }> {
  /** Choices that storage would not take. They still hold for this visit. */
  #unsaved: object | undefined;
  values: SettingValues = v.parse(SettingsSchema, this.chosen);

  constructor() {
    super();
    onChangeElsewhere(STORAGE_KEY, () => this.#apply());
  }

  /** Only what the player has chosen is stored, so that the rest goes on following the system. */
  get chosen(): object {
    return this.#unsaved ?? readObject(STORAGE_KEY);
  }

  set(changes: Partial<SettingValues>): void {
    this.#choose({ ...this.chosen, ...changes });
  }

  /** Takes choices made in another browser, wherever none has been made in this one. Gives the names of any that are damaged. */
  adopt(choices: Record<string, unknown>): string[] {
    const read: Record<string, unknown> = v.parse(SettingsSchema, choices);
    const damaged = Object.keys(choices).filter(
      (name) => sortedJson(read[name]) !== sortedJson(choices[name]),
    );
    // One damaged binding leaves the other keys usable.
    const usable = Object.keys(choices).filter((name) => !damaged.includes(name) || name === 'keys');
    this.#choose({ ...Object.fromEntries(usable.map((name) => [name, read[name]])), ...this.chosen });
    return damaged;
  }

  reset(): void {
    this.#choose({});
  }

  /** Calls `listener` now, and after every change. */
  follow(listener: (values: SettingValues) => void): () => void {
    listener(this.values);
    return this.on('change', () => listener(this.values));
  }

  #choose(chosen: object): void {
    this.#unsaved = write(STORAGE_KEY, JSON.stringify(chosen)) ? undefined : chosen;
    this.#apply();
  }

  #apply(): void {
    this.values = v.parse(SettingsSchema, this.chosen);
    this.emit('change');
  }
}
