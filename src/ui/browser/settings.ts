import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { between } from '../../engine/input/checked.ts';
import { sortedJson } from '../../engine/input/json.ts';
import { ifAllowed, onChangeElsewhere, readObject, write } from './storage.ts';

export const DEPTH_RANGE = { min: 1.22, max: 2 };

const STORAGE_KEY = 'octave.settings';

function prefersCalm(): boolean {
  return ifAllowed(() => matchMedia('(prefers-reduced-motion: reduce)').matches) ?? false;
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
  /** The button that asks for a hint is on screen. */
  hints: v.fallback(v.boolean(), true),
  foresight: v.fallback(v.picklist(['quiet', 'all', 'off']), 'quiet'),
  pauseOnStorm: v.fallback(v.boolean(), false),
  pauseOnEye: v.fallback(v.boolean(), false),
  pauseOnPeril: v.fallback(v.boolean(), false),
  pauseOnBreak: v.fallback(v.boolean(), true),
  /** The keys that the player has rebound: a `KeyboardEvent.code` for each control's name. */
  keys: v.fallback(v.record(v.string(), v.string()), {}),
});

export type SettingValues = Readonly<v.InferOutput<typeof SettingsSchema>>;

/** Choices that storage would not take. They still hold for this visit. */
let unsaved: object | undefined;

/** Only what the player has chosen is stored, so that the rest goes on following the system. */
export function chosenSettings(): object {
  return unsaved ?? readObject(STORAGE_KEY);
}

const current = signal(v.parse(SettingsSchema, chosenSettings()));
const reread = (): unknown => (current.value = v.parse(SettingsSchema, chosenSettings()));
onChangeElsewhere(STORAGE_KEY, reread);

/** The player's settings, which every tab shares. */
export const settings: ReadonlySignal<SettingValues> = current;

export function changeSettings(changes: Partial<SettingValues>): void {
  replaceSettings({ ...chosenSettings(), ...changes });
}

export function replaceSettings(chosen: object): void {
  unsaved = write(STORAGE_KEY, JSON.stringify(chosen)) ? undefined : chosen;
  reread();
}

/** Takes choices made in another browser, wherever none has been made in this one. Gives the names of any that are damaged. */
export function adoptSettings(choices: Record<string, unknown>): string[] {
  const read: Record<string, unknown> = v.parse(SettingsSchema, choices);
  const damaged = Object.keys(choices).filter((name) => sortedJson(read[name]) !== sortedJson(choices[name]));
  // One damaged binding leaves the other keys usable.
  const usable = Object.keys(choices).filter((name) => !damaged.includes(name) || name === 'keys');
  replaceSettings({ ...Object.fromEntries(usable.map((name) => [name, read[name]])), ...chosenSettings() });
  return damaged;
}
