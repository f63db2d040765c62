import { openDialog } from '../dialog.ts';
import { button, el, setText } from '../dom.ts';
import { CONTROLS, keyName, keyOf } from '../input/controls.ts';
import type { Page } from '../page.ts';
import { DEPTH_RANGE, type Settings, type SettingValues } from '../settings.ts';

type NamesOf<Value> = {
  [Name in keyof SettingValues]: SettingValues[Name] extends Value ? Name : never;
}[keyof SettingValues];

/** A control, and how to bring it into line with the settings. */
type Field = [element: HTMLElement, show: (values: SettingValues) => void];

export function openSettings(page: Page): void {
  const { settings } = page;
  const groups: Record<string, Field[]> = {
    Picture: [
      tickBox(settings, 'calm', 'Calm mode'),
      slider(settings, 'depth', 'Depth of view', DEPTH_RANGE),
      slider(settings, 'effects', 'Screen effects'),
    ],
    Sound: [tickBox(settings, 'sound', 'Sound'), slider(settings, 'volume', 'Volume')],
    'Pause when': [
      tickBox(settings, 'pauseOnStorm', 'A storm is born'),
      tickBox(settings, 'pauseOnEye', 'An eye opens'),
      tickBox(settings, 'pauseOnPeril', 'Dissolution starts'),
    ],
    Keys: Object.keys(CONTROLS).map((control) => keyField(settings, control)),
  };
  const sections = Object.entries(groups).map(([title, fields]) =>
    el('section', {}, el('h3', {}, title), ...fields.map(([element]) => element)),
  );
  const reset = button('Reset all settings', () => settings.reset());
  const stop = settings.follow((values) => {
    for (const [, show] of Object.values(groups).flat()) show(values);
  });
  openDialog(page, 'Settings', 'settings', ...sections, reset).addEventListener('close', stop);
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

/** Pressed, it takes the next key. A key that is in use trades places, so that no control is left without one. */
function keyField(settings: Settings, control: string): Field {
  const { label } = CONTROLS[control];
  let listening = false;

  function show(values: SettingValues): void {
    const key = listening ? 'press a key' : keyName(keyOf(values, control));
    setText(made, key);
    made.ariaLabel = `${label}: ${key}`;
  }
  function listen(on: boolean): void {
    listening = on;
    show(settings.values);
  }
  function onkeydown(event: KeyboardEvent): void {
    const { code, ctrlKey, metaKey, altKey } = event;
    if (!listening || ctrlKey || metaKey || altKey || /^(Tab|Shift)/.test(code)) return;
    event.preventDefault();
    const { values } = settings;
    const rival = Object.keys(CONTROLS).find((each) => keyOf(values, each) === code);
    const traded = rival ? { [rival]: keyOf(values, control) } : {};
    if (code !== 'Escape' || control === 'menu')
      settings.set({ keys: { ...values.keys, ...traded, [control]: code } });
    listen(false);
  }
  const made = button('', () => listen(true), { class: 'key', onkeydown, onblur: () => listen(false) });
  return [el('div', {}, label, made), show];
}
