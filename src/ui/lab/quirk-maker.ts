import './quirk-maker.css';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { type Laid, laidIn, placed, placementOf } from '../../../components/band-quirks.ts';
import type { Dial } from '../../../components/dial.ts';
import { perBand } from '../../../components/geometry.ts';
import type { HomemadeQuirk } from '../../../components/quirk.ts';
import { LAW_DIALS, type Laws } from '../../../components/ruleset.ts';
import { checked } from '../../engine/input/checked.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { HomemadeQuirkSchema } from '../../engine/quirks/schema.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { iconButton } from '../icons.ts';
import type { Page } from '../page.ts';
import { dialInput, readDial, showDial } from './dial-input.ts';
import type { Experiment } from './experiment.ts';
import { labelled } from './section.ts';

type Law = keyof Laws;

const LAW_LENGTH = 120;

/** Makes a quirk that only bends numbers, or changes one. It is data in the setup, so links and recordings carry it. */
export function openQuirkMaker(page: Page, experiment: Experiment, old?: HomemadeQuirk): void {
  const { setup } = experiment;
  const laid = laidIn(placementOf(genesis(setup)));
  const bandsOfOld = laid.filter(([, name]) => name === old?.name).map(([band]) => band);

  const name = el('input', {
    type: 'text',
    value: old?.name,
    placeholder: 'glass',
    spellcheck: 'false',
    autofocus: true,
  });
  const glyph = el('input', { type: 'text', value: old?.glyph ?? '△' });
  const law = el('input', {
    type: 'text',
    value: old?.law,
    placeholder: 'One line for the player, if you like',
  });
  const inputs = new Map<Law, HTMLInputElement>();
  const rows = el('div', { class: 'bends' });
  const adder: HTMLSelectElement = el(
    'select',
    { 'aria-label': 'Bend a law', onchange: () => addBend(adder.value as Law).focus() },
    new Option('Bend a law…', ''),
    ...Object.entries<Dial>(LAW_DIALS).map(([each, { about }]) =>
      el('option', { value: each }, `${each}: ${about}`),
    ),
  );
  const boxes = perBand(setup, (band) =>
    el('input', {
      type: 'checkbox',
      checked: old ? bandsOfOld.includes(band) : band === setup.shape.bands - 1,
    }),
  );
  const fault = el('p', { class: 'fault', role: 'alert' });

  function addBend(bent: Law, value = setup.rules[bent]): HTMLInputElement {
    adder.value = '';
    const known = inputs.get(bent);
    if (known) return known;
    const input = dialInput(LAW_DIALS[bent], {});
    showDial(input, value);
    inputs.set(bent, input);
    const drop = (): void => {
      inputs.delete(bent);
      row.remove();
    };
    const about = el('small', {}, `${LAW_DIALS[bent].about}. Usually ${setup.rules[bent]}.`);
    const row = el(
      'div',
      {},
      labelled(bent, input),
      iconButton('trash', `Drop ${bent}`, drop, { class: 'quiet' }),
      about,
    );
    rows.append(row);
    return input;
  }

  function quirkAsTyped(): HomemadeQuirk {
    const bends = [...inputs].map(([bent, input]) => [bent, readDial(input)] as const);
    const said = `${bends.map(([bent, value]) => `${bent} is ${value}`).join(', ')} here.`.slice(
      0,
      LAW_LENGTH,
    );
    const typed = {
      name: name.value.trim().toLowerCase().replace(/\s+/g, '-'),
      glyph: glyph.value.trim(),
      law: law.value.trim() || said,
      bends: Object.fromEntries(bends),
    };
    const quirk = checked(HomemadeQuirkSchema, typed, 'The quirk');
    if ([...installedQuirks(), ...setup.homemade].some((other) => other !== old && other.name === quirk.name))
      throw new BadInput(`Another quirk is already called ${quoted(quirk.name)}.`);
    if (bends.every(([bent, value]) => value === setup.rules[bent]))
      throw new BadInput('Bend at least one law away from its usual value.');
    return quirk;
  }

  /** Puts a quirk in the old one's place, or with none takes that away. */
  function replaceWith(make: () => HomemadeQuirk[]): void {
    try {
      const made = make();
      const bands = boxes.flatMap((box, band) => (box.checked ? [band] : []));
      experiment.change({
        homemade: [...setup.homemade.filter((other) => other !== old), ...made],
        quirks: placed([
          ...laid.filter(([, each]) => each !== old?.name),
          ...made.flatMap((quirk) => bands.map((band): Laid => [band, quirk.name])),
        ]),
      });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      fault.textContent = error.message;
    }
  }

  for (const [bent, value] of Object.entries(old?.bends ?? {})) addBend(bent as Law, value);
  openDialog(
    page,
    old ? 'Edit a quirk' : 'Make a quirk',
    'quirk-maker',
    el('div', { class: 'row' }, labelled('Name', name), labelled('Glyph', glyph)),
    labelled('Law', law),
    rows,
    adder,
    el(
      'fieldset',
      { class: 'row' },
      el('legend', {}, 'On bands'),
      ...boxes.map((box, band) => labelled(String(band), box)),
    ),
    fault,
    el(
      'div',
      { class: 'row' },
      old && button('Delete', () => replaceWith(() => []), { class: 'danger' }),
      button('Play it', () => replaceWith(() => [quirkAsTyped()]), { class: 'first' }),
    ),
  );
}
