import type { VNode } from 'preact';
import { laidIn, placed } from '../../../../components/band-quirks.ts';
import { EDITION_NAMES } from '../../../engine/editions/editions.ts';
import { editionFrom } from '../../../engine/input/rules.ts';
import { shapeFrom, spellShape } from '../../../engine/setup/shape.ts';
import { BOT_NAMES, installedBots } from '../../../players/bots/bots.ts';
import { Button } from '../../kit/button.tsx';
import { ChoiceField, TextField } from '../../kit/fields.tsx';
import type { Experiment } from './experiment.ts';
import { Panel } from './parts.tsx';
import { PLOTTED_TICKS } from './plots.tsx';

/** The seed, edition and shape, and who plays them. */
export function WorldPanel({ experiment }: { experiment: Experiment }): VNode {
  const { session } = experiment;
  const { seed, edition, shape, quirks } = experiment.setup.value;

  function reshape(size?: string, torsion?: string): void {
    const next = shapeFrom(size, torsion, 'lab', shape);
    experiment.change({
      shape: next,
      quirks: quirks && placed(laidIn(quirks).filter(([band]) => band < next.bands)),
    });
  }

  function skip(): void {
    const clock = session.clock.value;
    session.step(PLOTTED_TICKS);
    session.clock.value = clock;
  }

  const buttons = (
    <div class="row">
      <Button onClick={() => experiment.change({})}>Restart</Button>
      <Button onClick={skip}>Skip {PLOTTED_TICKS} ticks</Button>
    </div>
  );
  return (
    <Panel title="World" class="world" beside={buttons}>
      <div class="pairs">
        <TextField label="Seed" value={seed} set={(text) => experiment.change({ seed: text })} />
        <ChoiceField
          label="Bot"
          value={experiment.bot.value || 'none'}
          choices={['none', ...installedBots(), ...BOT_NAMES]}
          set={(bot) => experiment.change({}, bot === 'none' ? '' : bot)}
        />
      </div>
      <div class="frame">
        <ChoiceField
          label="Edition"
          value={String(edition)}
          choices={EDITION_NAMES}
          set={(text) => experiment.change({ edition: editionFrom(text, 'lab') })}
        />
        <TextField label="Shape" value={spellShape(shape)} set={reshape} />
        <TextField
          label="Torsion"
          type="number"
          value={String(shape.torsion)}
          set={(text) => reshape(undefined, text)}
        />
      </div>
    </Panel>
  );
}
