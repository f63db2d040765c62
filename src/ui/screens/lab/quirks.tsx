import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Laid, laidIn, placed, placementOf } from '../../../../components/band-quirks.ts';
import { perBand } from '../../../../components/geometry.ts';
import type { HomemadeQuirk } from '../../../../components/quirk.ts';
import { installedQuirks } from '../../../engine/quirks/installed.ts';
import { beginRun } from '../../../engine/run/run.ts';
import { Button } from '../../kit/button.tsx';
import { showDialog } from '../../kit/dialog.tsx';
import { ChoiceField } from '../../kit/fields.tsx';
import type { Experiment } from './experiment.ts';
import { Panel } from './parts.tsx';
import { QuirkMaker } from './quirk-maker.tsx';

/** Each band's quirks, and those made here. */
export function QuirksPanel({ experiment }: { experiment: Experiment }): VNode {
  const setup = experiment.setup.value;
  const laid = useMemo(() => laidIn(placementOf(beginRun(setup).world)), [setup]);
  const known = [...setup.homemade, ...installedQuirks()].map(({ name }) => name);
  const make = (old?: HomemadeQuirk): unknown =>
    showDialog(<QuirkMaker experiment={experiment} laid={laid} old={old} />);

  /** An option is all that the band would then carry. */
  function menu(band: number): VNode {
    const carried = laid.filter(([on]) => on === band).map(([, name]) => name);
    const value = carried.join(' + ') || 'none';
    function set(names: string): void {
      const mine = names === 'none' ? [] : names.split(' + ').map((name): Laid => [band, name]);
      experiment.change({ quirks: placed([...laid.filter(([on]) => on !== band), ...mine]) });
    }
    return (
      <ChoiceField
        label={`Quirk of band ${band}`}
        shown={band}
        value={value}
        choices={[...new Set(['none', value, ...known])]}
        set={set}
      >
        {carried.length > 0 && (
          <optgroup label="As well">
            {known
              .filter((name) => !carried.includes(name))
              .map((name) => (
                <option>{`${value} + ${name}`}</option>
              ))}
          </optgroup>
        )}
      </ChoiceField>
    );
  }

  const buttons = (
    <div class="row">
      <Button disabled={setup.quirks === null} onClick={() => experiment.change({ quirks: null })}>
        As the seed deals
      </Button>
      <Button onClick={() => make()}>Make a quirk</Button>
    </div>
  );
  return (
    <Panel title="Quirks" class="quirks" beside={buttons}>
      <div class="bands">{perBand(setup, menu)}</div>
      <div class="chips">
        {setup.homemade.map((quirk) => (
          <Button onClick={() => make(quirk)}>Edit {quirk.name}</Button>
        ))}
      </div>
    </Panel>
  );
}
