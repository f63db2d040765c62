import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LARGEST_SHAPE, perBand, type Shape, SMALLEST_SHAPE } from '../../../../components/geometry.ts';
import { EDITION_NAMES } from '../../../engine/editions/editions.ts';
import { checked } from '../../../engine/input/checked.ts';
import { editionFrom } from '../../../engine/input/rules.ts';
import { installedQuirks } from '../../../engine/quirks/installed.ts';
import { ShapeSchema } from '../../../engine/setup/shape.ts';
import { blankDraft } from '../../../modes/puzzle/draft.ts';
import { situationFrom } from '../../../modes/puzzle/situation.ts';
import { Button } from '../../kit/button.tsx';
import { ChoiceField, NumberField } from '../../kit/fields.tsx';
import type { Workbench } from './workbench.ts';

const WEATHERS = { clouds: 'Clouds', true: 'Wild', false: 'None' };

/** Thread, weather, each band's spin and quirk, and a blank board of any shape. */
export function WorldTab({ bench }: { bench: Workbench }): VNode {
  const draft = bench.draft.value;
  const setup = situationFrom(draft);
  const spin = setup.board?.spin ?? [];
  const [shape, setShape] = useState<Record<keyof Shape, number>>(setup.shape);
  const [edition, setEdition] = useState(setup.edition);
  const sizes = useRef<HTMLDivElement>(null);

  function bandRow(band: number): VNode {
    const quirks = [setup.quirks?.[band] ?? 'none'].flat().join(' + ');
    const names = new Set([
      'none',
      quirks,
      ...[...setup.homemade, ...installedQuirks()].map(({ name }) => name),
    ]);
    return (
      <div class="fields">
        {!setup.rules.turns && (
          <NumberField
            label={`Band ${band}: spin`}
            value={spin[band]}
            min={-5}
            max={5}
            step={0.1}
            set={(value) => bench.edit({ spin: spin.with(band, value) })}
          />
        )}
        <ChoiceField
          label={setup.rules.turns ? `Band ${band}: quirk` : 'Quirk'}
          value={quirks}
          choices={[...names]}
          set={(name) =>
            bench.edit({ quirks: { ...setup.quirks, [band]: name === 'none' ? [] : name.split(' + ') } })
          }
        />
      </div>
    );
  }

  const shapeField = (label: string, name: keyof Shape, step: number): VNode => (
    <NumberField
      label={label}
      value={shape[name]}
      min={SMALLEST_SHAPE[name]}
      max={LARGEST_SHAPE[name]}
      step={step}
      whole
      set={(value) => setShape(checked(ShapeSchema, { ...shape, [name]: value }, 'shape'))}
    />
  );

  function blank(): void {
    const refused = sizes.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (refused) refused.focus();
    else bench.replace(blankDraft(shape, edition));
  }

  return (
    <>
      <div class="fields">
        <NumberField
          label="Thread"
          value={draft.thread ?? 0}
          min={0}
          max={9999}
          whole
          set={(thread) => bench.edit({ thread })}
        />
        <ChoiceField
          label="Weather"
          value={String(draft.weather ?? true)}
          choices={WEATHERS}
          set={(name) => bench.setWeather(name === 'clouds' ? name : name === 'true')}
        />
      </div>
      {perBand(setup, bandRow)}
      <h3>Start again</h3>
      <div class="fields" ref={sizes}>
        {shapeField('Bands', 'bands', 1)}
        {shapeField('Columns', 'columns', 2)}
        {shapeField('Torsion', 'torsion', 1)}
      </div>
      <ChoiceField
        label="Edition"
        value={String(edition)}
        choices={EDITION_NAMES}
        set={(text) => setEdition(editionFrom(text, 'edition'))}
      />
      <Button onClick={blank}>Blank board</Button>
    </>
  );
}
