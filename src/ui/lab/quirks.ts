import { type Laid, placed, quirksOf } from '../../../components/band-quirks.ts';
import { perBand } from '../../../components/geometry.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { button, el } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Experiment } from './experiment.ts';
import { openQuirkMaker } from './quirk-maker.ts';
import { labelled, section } from './section.ts';

/** Each band's quirks, and those made here. */
export function quirksPanel(page: Page, experiment: Experiment): HTMLElement {
  const [grid, made] = [el('div', { class: 'bands' }), el('div', { class: 'chips' })];
  const deal = button('As the seed deals', () => experiment.change({ quirks: null }));

  function place(): Promise<void> {
    const laid = [...grid.querySelectorAll('select')].flatMap(({ value }, band) =>
      value
        .split(',')
        .filter(Boolean)
        .map((name): Laid => [band, name]),
    );
    return page.attempt(() => experiment.change({ quirks: placed(laid) }));
  }

  experiment.on('change', ({ setup, world }) => {
    const known = [...setup.homemade, ...installedQuirks()];
    const focused = [...grid.querySelectorAll('select')].indexOf(document.activeElement as HTMLSelectElement);
    const menus = perBand(world, (band) => {
      const menu = el('select', { 'aria-label': `Quirk of band ${band}`, onchange: place });
      fillMenu(menu, quirksOf(world, band), known);
      return menu;
    });
    grid.replaceChildren(...menus.map((menu, band) => labelled(String(band), menu)));
    menus[focused]?.focus();
    made.replaceChildren(
      ...setup.homemade.map((quirk) =>
        button(`Edit ${quirk.name}`, () => openQuirkMaker(page, experiment, quirk)),
      ),
    );
    deal.disabled = setup.quirks === null;
  });

  const make = button('Make a quirk', () => openQuirkMaker(page, experiment));
  return section('Quirks', 'quirks', el('div', { class: 'row' }, deal, make), grid, made);
}

/** An option's value is all that the band would then carry. */
function fillMenu(menu: HTMLSelectElement, carried: readonly Quirk[], known: readonly Quirk[]): void {
  const option = (quirks: readonly Quirk[]): HTMLElement =>
    el(
      'option',
      { value: quirks.map(({ name }) => name).join(), title: quirks.map(({ law }) => law).join(' ') },
      quirks.map(({ name }) => name).join(' + ') || 'none',
    );
  const added = known
    .filter((quirk) => !carried.some(({ name }) => name === quirk.name))
    .map((quirk) => option([...carried, quirk]));
  menu.append(
    option([]),
    ...(carried.length > 1 ? [option(carried)] : []),
    ...known.map((quirk) => option([quirk])),
  );
  if (carried.length > 0) menu.append(el('optgroup', { label: 'As well' }, ...added));
  menu.value = carried.map(({ name }) => name).join();
}
