import type { ComponentChildren, VNode } from 'preact';
import { type DialName, dialOf } from '../../../engine/input/dial-text.ts';
import { CheckField, NumberField } from '../../kit/fields.tsx';

interface PanelProps {
  title: string;
  class: string;
  /** Stands on the line of the title. */
  beside: ComponentChildren;
  children: ComponentChildren;
}

/** One part of the Lab. */
export function Panel({ title, class: name, beside, children }: PanelProps): VNode {
  return (
    <section class={name}>
      <header>
        <h2>{title}</h2>
        {beside}
      </header>
      {children}
    </section>
  );
}

interface DialProps {
  name: DialName;
  value: number | boolean;
  set(value: number | boolean): void;
}

/** A control that suits its dial. An arrow key changes the standard value's second digit. */
export function DialField({ name, value, set }: DialProps): VNode {
  const dial = dialOf(name);
  if (dial.kind === 'switch') return <CheckField label={name} value={value === true} set={set} />;
  const { kind, standard, min, max } = dial;
  const step =
    kind === 'count' ? 1 : Number(`1e${Math.floor(Math.log10(Math.abs(standard) || max - min || 1)) - 1}`);
  return (
    <NumberField
      label={name}
      value={Number(value)}
      min={min}
      max={max}
      step={step}
      whole={kind === 'count'}
      set={set}
    />
  );
}
