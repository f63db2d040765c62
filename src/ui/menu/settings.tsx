import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../browser/messages.ts';
import {
  changeSettings,
  DEPTH_RANGE,
  replaceSettings,
  type SettingValues,
  settings,
} from '../browser/settings.ts';
import { CONTROLS, controlAt, FORESIGHT_NAMES, keyOf } from '../input/controls.ts';
import { keyName, learnKey } from '../input/key-names.ts';
import { Button } from '../kit/button.tsx';
import { Confirm, Dialog, showDialog } from '../kit/dialog.tsx';
import { CheckField, ChoiceField } from '../kit/fields.tsx';
import { useWindowEvent } from '../kit/hooks.ts';

type NamesOf<Value> = {
  [Name in keyof SettingValues]: SettingValues[Name] extends Value ? Name : never;
}[keyof SettingValues];

const LOOM_NAMES: Record<SettingValues['loom'], string> = {
  auto: 'To suit the screen',
  off: 'Hidden',
  strip: 'Beside the tunnel',
  main: 'Main view',
};

export function Settings(): VNode {
  const values = settings.value;
  const check = (name: NamesOf<boolean>, label: string): VNode => (
    <CheckField label={label} value={values[name]} set={(value) => changeSettings({ [name]: value })} />
  );
  const choice = (name: NamesOf<string>, label: string, names: Record<string, string>): VNode => (
    <ChoiceField
      label={label}
      value={values[name]}
      choices={names}
      set={(value) => changeSettings({ [name]: value })}
    />
  );
  const slider = (name: NamesOf<number>, label: string, range = { min: 0, max: 1 }): VNode => (
    <label>
      {label}
      <input
        type="range"
        {...range}
        step={0.02}
        value={values[name]}
        onInput={(event) => changeSettings({ [name]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
  const reset = (
    <Confirm
      question="Reset every setting and key?"
      yes="Reset"
      no="Keep them"
      onYes={() => replaceSettings({})}
    />
  );

  return (
    <Dialog title="Settings" class="settings">
      <h3>Picture</h3>
      {check('calm', 'Calm mode')}
      {slider('depth', 'Depth of view', DEPTH_RANGE)}
      {slider('effects', 'Screen effects')}
      <h3>Instruments</h3>
      {choice('foresight', 'Foresight marks', FORESIGHT_NAMES)}
      {choice('loom', 'Loom', LOOM_NAMES)}
      {check('table', 'Table of numbers')}
      <h3>Sound</h3>
      {check('sound', 'Sound')}
      {slider('volume', 'Volume')}
      <h3>Pause when</h3>
      {check('pauseOnBreak', 'A hold breaks')}
      {check('pauseOnStorm', 'A storm is born')}
      {check('pauseOnEye', 'An eye opens')}
      {check('pauseOnPeril', 'Dissolution starts')}
      <h3>Keys</h3>
      <Keys />
      <Button onClick={() => showDialog(reset)}>Reset all settings</Button>
    </Dialog>
  );
}

/** A button for each control. Pressed, it takes the next key. */
function Keys(): VNode[] {
  const [asking, setAsking] = useState('');
  // On the window, since Safari gives a clicked button no focus.
  useWindowEvent('pointerdown', () => setAsking(''));
  useWindowEvent('keydown', (event) => {
    const { code, ctrlKey, metaKey, altKey } = event;
    if (code === 'Tab') setAsking('');
    if (!asking || ctrlKey || metaKey || altKey || /^(Tab|Shift|$)/.test(code)) return;
    event.preventDefault();
    learnKey(event);
    if (code !== 'Escape' || asking === 'menu') bind(asking, code);
    setAsking('');
  });

  return Object.entries(CONTROLS).map(([control, { label: shoving, turning }]) => {
    const label = turning || shoving;
    const key = control === asking ? 'press a key' : keyName(keyOf(settings.value, control));
    return (
      <div class="binding">
        {label}
        <Button class="key" aria-label={`${label}: ${key}`} onClick={() => setAsking(control)}>
          {key}
        </Button>
      </div>
    );
  });
}

/** A key that is in use trades places, so that no control is left without one. */
function bind(control: string, code: string): void {
  const values = settings.value;
  const [rival, old] = [controlAt(values, code), keyOf(values, control)];
  changeSettings({ keys: { ...values.keys, ...(rival && { [rival]: old }), [control]: code } });
  if (rival && rival !== control)
    say(
      `${keyName(code)} was the key for “${CONTROLS[rival].turning || CONTROLS[rival].label}”, which is now ${keyName(old)}`,
    );
}
