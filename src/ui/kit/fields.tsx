// Labelled controls. Whatever they are set to is checked, and a refusal is shown beside the field.

import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { BadInput } from '../../../components/bad-input.ts';
import { attempt, faultOf } from '../browser/messages.ts';

type FieldProps<Value> = Omit<ComponentProps<'input'>, 'value' | 'label'> & {
  label: string;
  value: Value;
  /** Called once the value is settled. It may throw a BadInput. */
  set(value: Value): void;
};

/** What is being typed is the field's own until it is accepted, so no change elsewhere can disturb it. */
export function TextField({ label, value, set, ...rest }: FieldProps<string>): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [fault, setFault] = useState('');
  const id = useId();

  function settle(text: string): void {
    // A check names its source and the field first, and here the label says both.
    const why = faultOf(() => set(text)).replace(
      /^[\w ]+: (the [\w ]+)?("[^"]*" )?(?=must|is |cannot|has )/,
      'It ',
    );
    setFault(why);
    setTyped(why ? text : null);
  }

  // A refused text gives way when the value is changed by other means, such as an undo.
  useLayoutEffect(() => {
    if (!fault) return;
    setFault('');
    setTyped(null);
  }, [value]);

  return (
    <div class="field">
      <label>
        <span>{label}</span>
        <input
          type="text"
          spellcheck={false}
          value={typed ?? value}
          aria-invalid={fault !== ''}
          aria-describedby={id}
          onInput={({ currentTarget: { value: text } }) => setTyped(text === value ? null : text)}
          onChange={(event) => settle(event.currentTarget.value)}
          {...(rest as object)}
        />
      </label>
      <p id={id} class="fault" role="alert">
        {fault}
      </p>
    </div>
  );
}

type NumberProps = FieldProps<number> & { min: number; max: number; step?: number; whole?: boolean };

export function NumberField({ value, set, whole, ...rest }: NumberProps): VNode {
  function read(text: string): void {
    const number = text === '' ? Number.NaN : Number(text);
    if (number >= rest.min && number <= rest.max && (!whole || Number.isInteger(number))) set(number);
    else throw new BadInput(`It needs a ${whole ? 'whole ' : ''}number from ${rest.min} to ${rest.max}`);
  }
  return <TextField type="number" value={String(value)} set={read} {...rest} />;
}

export function CheckField({ label, value, set }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => attempt(() => set(event.currentTarget.checked))}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  /** What stands beside it, if that is less than its label. */
  shown?: ComponentChildren;
  value: Value;
  /** Values that are their own names, or each value with its name. */
  choices: readonly string[] | Readonly<Record<string, string>>;
  set(value: Value): void;
  children?: ComponentChildren;
}

export function ChoiceField<Value extends string>({
  label,
  shown = label,
  value,
  choices,
  set,
  children,
}: ChoiceProps<Value>): VNode {
  const named = Array.isArray(choices) ? choices.map((each) => [each, each]) : Object.entries(choices);
  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const chosen = select.value as Value;
    // If the choice is refused, nothing renders again to put this back.
    select.value = value;
    attempt(() => set(chosen));
  }
  return (
    <label class="field">
      <span>{shown}</span>
      <select value={value} aria-label={label} onChange={choose}>
        {named.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
        {children}
      </select>
    </label>
  );
}

/** Whether a key is Enter, and not the one that confirms a word in an input method, which Safari marks only by its code. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === 'Enter' && !isComposing && keyCode !== 229;
}
