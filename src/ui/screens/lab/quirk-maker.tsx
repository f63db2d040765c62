import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput, quoted } from '../../../../components/bad-input.ts';
import { type Laid, placed } from '../../../../components/band-quirks.ts';
import type { Dial } from '../../../../components/dial.ts';
import { perBand } from '../../../../components/geometry.ts';
import type { HomemadeQuirk } from '../../../../components/quirk.ts';
import { LAW_DIALS, type Laws } from '../../../../components/ruleset.ts';
import { checked } from '../../../engine/input/checked.ts';
import type { DialValue } from '../../../engine/input/dial-text.ts';
import { installedQuirks } from '../../../engine/quirks/installed.ts';
import { HomemadeQuirkSchema } from '../../../engine/quirks/schema.ts';
import { faultOf } from '../../browser/messages.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { Dialog, useClose } from '../../kit/dialog.tsx';
import { CheckField, ChoiceField, TextField } from '../../kit/fields.tsx';
import type { Experiment } from './experiment.ts';
import { DialField } from './parts.tsx';
import './quirk-maker.css';

type Law = keyof Laws;

const LAW_LENGTH = 120;
const LAW_CHOICES = {
  '': 'Bend a law…',
  ...Object.fromEntries(
    Object.entries<Dial>(LAW_DIALS).map(([name, { about }]) => [name, `${name}: ${about}`]),
  ),
};

interface MakerProps {
  experiment: Experiment;
  /** The quirks that the bands now carry. */
  laid: readonly Laid[];
  old?: HomemadeQuirk;
}

/** Makes a quirk that only bends numbers, or changes one. It is data in the setup, so links and recordings carry it. */
export function QuirkMaker({ experiment, laid, old }: MakerProps): VNode {
  const setup = experiment.setup.value;
  const close = useClose();
  const form = useSignal<HomemadeQuirk>(old ?? { name: '', glyph: '△', law: '', bends: {} });
  const on = useSignal(
    old ? laid.filter(([, name]) => name === old.name).map(([band]) => band) : [setup.shape.bands - 1],
  );
  const [fault, setFault] = useState('');
  const bends = Object.entries(form.value.bends) as [Law, DialValue][];
  const change = (changes: Partial<HomemadeQuirk>): unknown => (form.value = { ...form.value, ...changes });
  const bend = (law: Law, value: DialValue): unknown =>
    change({ bends: { ...form.value.bends, [law]: value } });

  function quirkAsTyped(): HomemadeQuirk {
    const { name, glyph, law } = form.value;
    const refused = document.querySelector('.quirk-maker [aria-invalid="true"]');
    if (refused) throw new BadInput('Mend the number that is marked first.');
    const said = `${bends.map(([bent, value]) => `${bent} is ${value}`).join(', ')} here.`.slice(
      0,
      LAW_LENGTH,
    );
    const typed = {
      ...form.value,
      name: name.trim().toLowerCase().replace(/\s+/g, '-'),
      glyph: glyph.trim(),
      law: law.trim() || said,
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
    const why = faultOf(() => {
      const made = make();
      const added = made.flatMap(({ name }) => on.value.map((band): Laid => [band, name]));
      experiment.change({
        homemade: [...setup.homemade.filter((other) => other !== old), ...made],
        quirks: placed([...laid.filter(([, name]) => name !== old?.name), ...added]),
      });
    });
    if (why) setFault(why);
    else close();
  }

  const bendRow = ([law, value]: [Law, DialValue]): VNode => (
    <div key={law} class="bend">
      <DialField name={law} value={value} set={(next) => bend(law, next)} />
      <IconButton
        class="quiet"
        icon="trash"
        label={`Drop ${law}`}
        onClick={() => change({ bends: Object.fromEntries(bends.filter(([other]) => other !== law)) })}
      />
      <small>{`${LAW_DIALS[law].about}. Usually ${setup.rules[law]}.`}</small>
    </div>
  );
  const bandBox = (band: number): VNode => (
    <CheckField
      label={String(band)}
      value={on.value.includes(band)}
      set={(ticked) => (on.value = ticked ? [...on.value, band] : on.value.filter((other) => other !== band))}
    />
  );

  return (
    <Dialog title={old ? 'Edit a quirk' : 'Make a quirk'} class="quirk-maker">
      <div class="row">
        <TextField
          label="Name"
          placeholder="glass"
          autofocus
          value={form.value.name}
          set={(name) => change({ name })}
        />
        <TextField label="Glyph" value={form.value.glyph} set={(glyph) => change({ glyph })} />
      </div>
      <TextField
        label="Law"
        placeholder="One line for the player, if you like"
        value={form.value.law}
        set={(law) => change({ law })}
      />
      {bends.map(bendRow)}
      <ChoiceField<Law | ''>
        label="Bend a law"
        shown=""
        value=""
        choices={LAW_CHOICES}
        set={(law) => law && bend(law, form.value.bends[law] ?? setup.rules[law])}
      />
      <fieldset class="row">
        <legend>On bands</legend>
        {perBand(setup, bandBox)}
      </fieldset>
      <p class="fault" role="alert">
        {fault}
      </p>
      <div class="row end">
        {old && (
          <Button class="danger" onClick={() => replaceWith(() => [])}>
            Delete
          </Button>
        )}
        <Button first onClick={() => replaceWith(() => [quirkAsTyped()])}>
          Play it
        </Button>
      </div>
    </Dialog>
  );
}
