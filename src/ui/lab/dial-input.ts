import type { Dial, NumberDial } from '../../../components/dial.ts';
import { el } from '../dom.ts';

export function dialInput(dial: Dial, attributes: Parameters<typeof el>[1]): HTMLInputElement {
  const kind =
    dial.kind === 'switch'
      ? { type: 'checkbox' }
      : { type: 'number', min: dial.min, max: dial.max, step: stepOf(dial) };
  return el('input', { ...kind, ...attributes });
}

/** NaN if no number has been typed. */
export function readDial(input: HTMLInputElement): number | boolean {
  return input.type === 'checkbox' ? input.checked : input.valueAsNumber;
}

export function showDial(input: HTMLInputElement, value: number | boolean): void {
  if (typeof value === 'boolean') input.checked = value;
  else input.valueAsNumber = value;
}

/** An arrow key changes the standard value's second digit. */
function stepOf({ kind, standard, max }: NumberDial): number {
  return kind === 'count' ? 1 : Number(`1e${Math.floor(Math.log10(standard || max)) - 1}`);
}
