import { BadInput } from '../../../components/bad-input.ts';
import type { Dial, NumberDial } from '../../../components/dial.ts';
import { DIALS, type Ruleset, STANDARD_RULES } from '../../../components/ruleset.ts';
import { button, el } from '../dom.ts';
import type { Experiment } from './experiment.ts';

/** A control for every dial of the ruleset. */
export function dialsPanel(experiment: Experiment): HTMLElement {
  const rows = Object.entries<Dial>(DIALS).map(([name, dial]) =>
    dialRow(experiment, name as keyof Ruleset, dial),
  );
  const none = el('p', { hidden: true }, 'No rule has those words.');
  const search = el('input', {
    type: 'text',
    'aria-label': 'Find a rule',
    placeholder: 'Find a rule',
    oninput: () => {
      const words = search.value.toLowerCase().split(' ');
      for (const row of rows)
        row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
      none.hidden = rows.some((row) => !row.hidden);
    },
  });
  const reset = button('Reset all', () => experiment.change({ rules: STANDARD_RULES }));
  return el(
    'section',
    { class: 'dials' },
    el('header', {}, el('h2', {}, 'Rules'), search, reset),
    el('div', { class: 'list' }, ...rows, none),
  );
}

function dialRow(experiment: Experiment, name: keyof Ruleset, dial: Dial): HTMLElement {
  const id = `dial-${name}`;
  const input = el('input', {
    id,
    'aria-describedby': `${id}-about ${id}-fault`,
    ...(dial.kind === 'switch'
      ? { type: 'checkbox' }
      : { type: 'number', min: dial.min, max: dial.max, step: stepOf(dial) }),
    onchange: () => turnTo(dial.kind === 'switch' ? input.checked : input.valueAsNumber),
  });
  const fault = el('p', { id: `${id}-fault`, class: 'fault', role: 'alert' });
  const back = button(
    '↺',
    () => {
      turnTo(dial.standard);
      input.focus();
    },
    { 'aria-label': `Reset ${name}`, title: `Back to ${dial.standard}` },
  );
  const about = el('p', { id: `${id}-about` }, dial.about);
  const row = el('div', { class: 'dial' }, el('label', { for: id }, name), back, input, about, fault);

  function turnTo(value: number | boolean): void {
    try {
      experiment.change({ rules: { ...experiment.setup.rules, [name]: value } });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const reason = Number.isNaN(value)
        ? 'It needs a number'
        : error.message.replace(`lab: "rules.${name}"`, 'It');
      showFault(`${reason}; it stays ${experiment.setup.rules[name]}.`);
    }
  }

  function showFault(text: string): void {
    fault.textContent = text;
    input.ariaInvalid = String(text !== '');
  }

  experiment.on('change', ({ setup }) => {
    const value = setup.rules[name];
    if (typeof value === 'boolean') input.checked = value;
    else input.valueAsNumber = value;
    row.classList.toggle('changed', value !== dial.standard);
    showFault('');
  });
  return row;
}

/** An arrow key changes the standard value's second digit. */
function stepOf({ kind, standard, max }: NumberDial): number {
  return kind === 'count' ? 1 : Number(`1e${Math.floor(Math.log10(standard || max)) - 1}`);
}
