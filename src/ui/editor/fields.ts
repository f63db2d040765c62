import { el } from '../dom.ts';

// Labelled controls, which report a value once it is settled.

export function textField(
  label: string,
  value: string,
  most: number,
  set: (text: string) => void,
): HTMLElement {
  const input = el('input', { type: 'text', value, maxlength: most, onchange: () => set(input.value) });
  return el('label', {}, el('span', {}, label), input);
}

export function numberField(
  label: string,
  value: number,
  [min, max, step]: readonly [min: number, max: number, step: number | 'any'],
  set: (value: number) => void,
): HTMLElement {
  const input = el('input', {
    type: 'number',
    value,
    min,
    max,
    step,
    onchange: () => set(input.valueAsNumber),
  });
  return el('label', {}, el('span', {}, label), input);
}

/** `choices` maps each value to its name. */
export function choiceField<Value extends string>(
  label: string,
  value: Value,
  choices: Readonly<Record<Value, string>>,
  set: (value: Value) => void,
): HTMLElement {
  const select = el(
    'select',
    { onchange: () => set(select.value as Value) },
    ...Object.entries<string>(choices).map(([each, name]) =>
      el('option', { value: each, selected: each === value }, name),
    ),
  );
  return el('label', {}, el('span', {}, label), select);
}

export function fieldRow(...children: (HTMLElement | false)[]): HTMLElement {
  return el('div', { class: 'fields' }, ...children);
}
