import { confirmed, openDialog } from '../dialog.ts';
import { button, el, setAttribute, setText } from '../dom.ts';
import { CONTROLS, controlAt, FORESIGHT_NAMES, keyName, keyOf } from '../input/controls.ts';
import { learnKey } from '../input/key-names.ts';
import type { Page } from '../page.ts';
import { DEPTH_RANGE, type Settings, type SettingValues } from '../settings.ts';

type NamesOf<Value> = {
  [Name in keyof SettingValues]: SettingValues[Name] extends Value ? Name : never;
}[keyof SettingValues];

/** A control, and how to bring it into line with the settings. */
type Field = [element: HTMLElement, show: (values: SettingValues) => void];

const LOOM_NAMES: Record<SettingValues['loom'], string> = {
  auto: 'To suit the screen',
  off: 'Hidden',
  strip: 'Beside the tunnel',
  main: 'Main view',
};

export function openSettings(page: Page): void {
  const { settings } = page;
  const binder = new KeyBinder(page);
  const groups: Record<string, Field[]> = {
    Picture: [
      tickBox(settings, 'calm', 'Calm mode'),
      slider(settings, 'depth', 'Depth of view', DEPTH_RANGE),
      slider(settings, 'effects', 'Screen effects'),
    ],
    Instruments: [
      choice(settings, 'foresight', 'Foresight marks', FORESIGHT_NAMES),
      choice(settings, 'loom', 'Loom', LOOM_NAMES),
      tickBox(settings, 'table', 'Table of numbers'),
    ],
    Sound: [tickBox(settings, 'sound', 'Sound'), slider(settings, 'volume', 'Volume')],
    'Pause when': [
      tickBox(settings, 'pauseOnBreak', 'A hold breaks'),
      tickBox(settings, 'pauseOnStorm', 'A storm is born'),
      tickBox(settings, 'pauseOnEye', 'An eye opens'),
      tickBox(settings, 'pauseOnPeril', 'Dissolution starts'),
    ],
    Keys: Object.keys(CONTROLS).map((control) => binder.field(control)),
  };
  const sections = Object.entries(groups).map(([title, fields]) =>
    el('section', {}, el('h3', {}, title), ...fields.map(([element]) => element)),
  );
  const reset = button('Reset all settings', async () => {
    if (await confirmed(page, 'Reset every setting and key?', 'Reset', 'Keep them')) settings.reset();
  });
  const stop = settings.follow((values) => {
    for (const [, show] of Object.values(groups).flat()) show(values);
  });
  openDialog(page, 'Settings', 'settings', ...sections, reset).addEventListener('close', () => {
    stop();
    binder.stop();
  });
}

function tickBox(settings: Settings, name: NamesOf<boolean>, label: string): Field {
  const input: HTMLInputElement = el('input', {
    type: 'checkbox',
    oninput: () => settings.set({ [name]: input.checked }),
  });
  return [el('label', {}, label, input), (values) => (input.checked = values[name])];
}

function slider(settings: Settings, name: NamesOf<number>, label: string, range = { min: 0, max: 1 }): Field {
  const oninput = (): void => settings.set({ [name]: input.valueAsNumber });
  const input = el('input', { type: 'range', ...range, step: 0.02, oninput });
  return [el('label', {}, label, input), (values) => (input.valueAsNumber = values[name])];
}

function choice(
  settings: Settings,
  name: NamesOf<string>,
  label: string,
  names: Record<string, string>,
): Field {
  const options = Object.entries(names).map(([value, text]) => el('option', { value }, text));
  const select: HTMLSelectElement = el(
    'select',
    { oninput: () => settings.set({ [name]: select.value }) },
    ...options,
  );
  return [el('label', {}, label, select), (values) => (select.value = values[name])];
}

/** A button for each control. Pressed, it takes the next key. */
class KeyBinder {
  readonly #page: Page;
  #stop: (() => void) | undefined;

  constructor(page: Page) {
    this.#page = page;
  }

  field(control: string): Field {
    const { settings } = this.#page;
    const { label } = CONTROLS[control];
    const write = (key: string): void => {
      setText(made, key);
      setAttribute(made, 'aria-label', `${label}: ${key}`);
    };
    const show = (values: SettingValues): void => write(keyName(keyOf(values, control)));
    const listen = (): void => {
      this.stop();
      write('press a key');
      // On the window, since Safari gives a clicked button no focus.
      const listening = new AbortController();
      const options = { capture: true, signal: listening.signal };
      addEventListener('keydown', (event) => this.#hear(control, event), options);
      addEventListener('pointerdown', () => this.stop(), options);
      this.#stop = () => {
        listening.abort();
        show(settings.values);
      };
    };
    const made = button('', listen, { class: 'key' });
    return [el('div', {}, label, made), show];
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  #hear(control: string, event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    if (code === 'Tab') this.stop();
    if (ctrlKey || metaKey || altKey || /^(Tab|Shift|$)/.test(code)) return;
    event.preventDefault();
    learnKey(event);
    if (code !== 'Escape' || control === 'menu') this.#bind(control, code);
    this.stop();
  }

  /** A key that is in use trades places, so that no control is left without one. */
  #bind(control: string, code: string): void {
    const { settings } = this.#page;
    const { values } = settings;
    const [rival, old] = [controlAt(values, code), keyOf(values, control)];
    settings.set({ keys: { ...values.keys, ...(rival && { [rival]: old }), [control]: code } });
    if (rival && rival !== control)
      this.#page.say(
        `${keyName(code)} was the key for “${CONTROLS[rival].label}”, which is now ${keyName(old)}`,
      );
  }
}
