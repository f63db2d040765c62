import * as v from 'valibot';
import { between } from '../input/checked.ts';
import { Events } from './events.ts';

export const DEPTH_RANGE = { min: 1.22, max: 2 };

const STORAGE_KEY = 'octave.settings';

// Each field falls back alone, so one that is damaged, or was not there in an earlier release, costs no other.
const SettingsSchema = v.object({
  calm: v.fallback(v.boolean(), () => matchMedia('(prefers-reduced-motion: reduce)').matches),
  depth: v.fallback(between(DEPTH_RANGE.min, DEPTH_RANGE.max), DEPTH_RANGE.min),
  effects: v.fallback(between(0, 1), 1),
  sound: v.fallback(v.boolean(), false),
  volume: v.fallback(between(0, 1), 0.6),
  pauseOnStorm: v.fallback(v.boolean(), false),
  pauseOnEye: v.fallback(v.boolean(), false),
  pauseOnPeril: v.fallback(v.boolean(), false),
  /** The keys that the player has rebound: a `KeyboardEvent.code` for each control's name. */
  keys: v.fallback(v.record(v.string(), v.string()), {}),
});

export type SettingValues = Readonly<v.InferOutput<typeof SettingsSchema>>;

/** The player's settings: remembered, and applied as they change. */
export class Settings extends Events<{ change: [] }> {
  /** Only what the player has chosen is stored, so that the rest goes on following the system. */
  #chosen: object = stored();
  values: SettingValues = v.parse(SettingsSchema, this.#chosen);

  set(changes: Partial<SettingValues>): void {
    this.#choose({ ...this.#chosen, ...changes });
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
    this.#chosen = chosen;
    this.values = v.parse(SettingsSchema, chosen);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(chosen));
    } catch {
      // With storage full or forbidden, a setting still holds for this visit.
    }
    this.emit('change');
  }
}

function stored(): object {
  try {
    return { ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return {};
  }
}
