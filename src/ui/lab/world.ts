import { placementOf } from '../../../components/band-quirks.ts';
import { perBand } from '../../../components/fixed-geometry.ts';
import { BOT_NAMES } from '../../bots/bots.ts';
import { installedQuirks } from '../../quirks/installed.ts';
import { button, el } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Experiment } from './experiment.ts';

/** The seed, who plays it, and each band's quirk. */
export function worldPanel(page: Page, experiment: Experiment, actions: HTMLElement): HTMLElement {
  const seed = el('input', {
    type: 'text',
    spellcheck: 'false',
    onchange: () => page.attempt(() => experiment.change({ seed: seed.value })),
  });
  const bot = el(
    'select',
    { onchange: () => experiment.change({}, bot.value) },
    new Option('none', ''),
    ...BOT_NAMES.map((name) => new Option(name)),
  );

  function placeQuirks(): Promise<void> {
    const chosen = menus.map(({ value }, band) => [band, value]).filter(([, name]) => name);
    return page.attempt(() => experiment.change({ quirks: Object.fromEntries(chosen) }));
  }
  const menus: HTMLSelectElement[] = perBand((band) =>
    el(
      'select',
      { 'aria-label': `Quirk of band ${band}`, onchange: placeQuirks },
      new Option('none', ''),
      ...installedQuirks().map(({ name, glyph, law }) =>
        el('option', { value: name, title: law }, `${glyph} ${name}`),
      ),
    ),
  );
  const deal = button('As the seed deals', () => experiment.change({ quirks: null }));

  experiment.on('change', ({ setup, world }) => {
    const placement = placementOf(world);
    seed.value = setup.seed;
    bot.value = experiment.bot;
    for (const [band, menu] of menus.entries()) menu.value = String(placement[band] ?? '');
    deal.disabled = setup.quirks === null;
  });

  return el(
    'section',
    { class: 'world' },
    el('header', {}, el('h2', {}, 'World'), actions),
    el('div', { class: 'pairs' }, el('label', {}, 'Seed', seed), el('label', {}, 'Bot', bot)),
    el('h2', {}, 'Quirks, by band'),
    el('div', { class: 'pairs' }, ...menus.map((menu, band) => el('label', {}, String(band), menu)), deal),
  );
}
