import { laidIn, placed } from '../../../components/band-quirks.ts';
import { EDITIONS } from '../../engine/editions/editions.ts';
import { editionFrom } from '../../engine/input/rules.ts';
import type { SetupOptions } from '../../engine/setup/setup.ts';
import { shapeFrom, spellShape } from '../../engine/setup/shape.ts';
import { BOT_NAMES } from '../../players/bots/bots.ts';
import { el } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Experiment } from './experiment.ts';
import { labelled, section } from './section.ts';

/** The seed, edition and shape, and who plays them. */
export function worldPanel(page: Page, experiment: Experiment, actions: HTMLElement): HTMLElement {
  /** What is refused goes back to what it was. */
  const changing = (changes: () => Partial<SetupOptions>) => (): Promise<void> =>
    page.attempt(() => experiment.change(changes(), bot.value)).then(show);
  function reshaped(): Partial<SetupOptions> {
    const shape = shapeFrom(size.value, torsion.value, 'lab');
    const { quirks } = experiment.setup;
    return { shape, quirks: quirks && placed(laidIn(quirks).filter(([band]) => band < shape.bands)) };
  }

  const seed: HTMLInputElement = el('input', {
    type: 'text',
    spellcheck: 'false',
    onchange: changing(() => ({ seed: seed.value })),
  });
  const bot: HTMLSelectElement = el(
    'select',
    { onchange: changing(() => ({})) },
    new Option('none', ''),
    ...BOT_NAMES.map((name) => new Option(name)),
  );
  const edition: HTMLSelectElement = el(
    'select',
    { onchange: changing(() => ({ edition: editionFrom(edition.value, 'lab') })) },
    ...Object.entries(EDITIONS).map(([number, { name }]) => new Option(name, number)),
  );
  const size: HTMLInputElement = el('input', { type: 'text', onchange: changing(reshaped) });
  const torsion: HTMLInputElement = el('input', { type: 'number', onchange: changing(reshaped) });

  function show(): void {
    const { setup } = experiment;
    seed.value = setup.seed;
    bot.value = experiment.bot;
    edition.value = String(setup.edition);
    size.value = spellShape(setup.shape);
    torsion.value = String(setup.shape.torsion);
  }
  experiment.on('change', show);

  return section(
    'World',
    'world',
    actions,
    el('div', { class: 'pairs' }, labelled('Seed', seed), labelled('Bot', bot)),
    el(
      'div',
      { class: 'frame' },
      labelled('Edition', edition),
      labelled('Shape', size),
      labelled('Torsion', torsion),
    ),
  );
}
