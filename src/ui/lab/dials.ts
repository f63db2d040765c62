import { BadInput } from '../../../components/bad-input.ts';
import type { Dial } from '../../../components/dial.ts';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import { EDITIONS } from '../../engine/editions/editions.ts';
import { button, el } from '../dom.ts';
import { iconButton } from '../icons.ts';
import { dialInput, readDial, showDial } from './dial-input.ts';
import type { Experiment } from './experiment.ts';
import { section } from './section.ts';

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
  const reset = button('Reset all', () => experiment.change({ rules: {} }));
  return section(
    'Rules',
    'dials',
    el('div', { class: 'row' }, search, reset),
    el('div', { class: 'list' }, ...rows, none),
  );
}

function dialRow(experiment: Experiment, name: keyof Ruleset, dial: Dial): HTMLElement {
  const id = `dial-${name}`;
  const input = dialInput(dial, {
    id,
    'aria-describedby': `${id}-about ${id}-fault`,
    onchange: () => turnTo(readDial(input)),
  });
  const fault = el('p', { id: `${id}-fault`, class: 'fault', role: 'alert' });
  const usual = (): number | boolean => EDITIONS[experiment.setup.edition].rules[name];
  const back = iconButton(
    'undo',
    `Reset ${name}`,
    () => {
      turnTo(usual());
      input.focus();
    },
    { class: 'quiet' },
  );
  const about = el('p', { id: `${id}-about` }, dial.about);
  const row = el('div', { class: 'dial' }, el('label', { for: id }, name), back, input, about, fault);

  function turnTo(value: number | boolean): void {
    try {
      experiment.change({ rules: { ...experiment.changedRules, [name]: value } });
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
    showDial(input, value);
    row.classList.toggle('changed', value !== usual());
    back.title = `Back to ${usual()}`;
    showFault('');
  });
  return row;
}
