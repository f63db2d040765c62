import { LARGEST_SHAPE, perBand, type Shape, SMALLEST_SHAPE } from '../../../components/geometry.ts';
import { checked } from '../../engine/input/checked.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { ShapeSchema } from '../../engine/setup/shape.ts';
import { blankDraft, withWeather } from '../../modes/puzzle/draft.ts';
import { button, el } from '../dom.ts';
import { choiceField, fieldRow, numberField } from './fields.ts';
import type { Workbench } from './workbench.ts';

const WEATHERS = { clouds: 'Clouds', true: 'Wild', false: 'None' };

/** Thread, weather, each band's spin and quirk, and a blank board of any shape. */
export function worldTab(bench: Workbench): HTMLElement[] {
  const { draft, setup } = bench;
  const spin = setup.board?.spin ?? [];
  const names = ['none', ...installedQuirks().map(({ name }) => name)];
  const quirks = Object.fromEntries(names.map((name) => [name, name]));
  const bandRow = (band: number): HTMLElement =>
    fieldRow(
      numberField(`Band ${band}: spin`, spin[band], [-5, 5, 0.1], (value) =>
        bench.edit({ spin: spin.with(band, value) }),
      ),
      choiceField('Quirk', [setup.quirks?.[band] ?? 'none'].flat()[0], quirks, (name) =>
        bench.edit({ quirks: { ...setup.quirks, [band]: name === 'none' ? [] : name } }),
      ),
    );
  const shape = { ...setup.shape };
  const shapeField = (label: string, name: keyof Shape, step: number): HTMLElement =>
    numberField(label, shape[name], [SMALLEST_SHAPE[name], LARGEST_SHAPE[name], step], (value) => {
      shape[name] = value;
    });
  return [
    fieldRow(
      numberField('Thread', draft.thread ?? 0, [0, 9999, 1], (thread) => bench.edit({ thread })),
      choiceField('Weather', String(draft.weather ?? true), WEATHERS, (name) =>
        bench.edit(withWeather(draft, name === 'clouds' ? name : name === 'true')),
      ),
    ),
    ...perBand(setup, bandRow),
    el('h3', {}, 'Start again'),
    fieldRow(
      shapeField('Bands', 'bands', 1),
      shapeField('Columns', 'columns', 2),
      shapeField('Torsion', 'torsion', 1),
    ),
    button('Blank board', () => bench.replace(blankDraft(checked(ShapeSchema, shape, 'shape')))),
  ];
}
