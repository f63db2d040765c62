import { bandsWith, quirksOf } from '../../../components/band-quirks.ts';
import { fieldsIn } from '../../../components/fields.ts';
import { NOWHERE, placeOf } from '../../../components/geometry.ts';
import type { Laws } from '../../../components/ruleset.ts';
import { Phase, type StoreName } from '../../../components/stores.ts';
import { bands, cells, cellUnder, entitiesOf, type World } from '../../../components/world.ts';
import { columnOf } from '../../study/audit/changes.ts';
import { shown, spellValue } from '../../study/audit/explain.ts';
import { button, el, figure } from '../dom.ts';
import type { Page } from '../page.ts';
import { onceAFrame } from './inspector.ts';
import type { Probe } from './probe.ts';
import { section } from './section.ts';

/** Some entities, and the store that they have in common. */
interface Query {
  readonly store: StoreName;
  find(world: World): readonly number[];
}

const all = (store: Exclude<StoreName, 'Tunnel'>): Query => ({
  store,
  find: (world) => entitiesOf(world, store),
});
const inPhase = (phase: Phase): Query => ({
  store: 'Cell',
  find: (world) => cells(world).filter((cell) => world.Cell.phase[cell] === phase),
});

function queriesIn(world: World): Map<string, Query> {
  const tags = new Set(bands(world).flatMap((band) => quirksOf(world, band)));
  return new Map<string, Query>([
    ['Bands', all('Band')],
    ...[...tags].map((tag): [string, Query] => [
      `Bands with ${tag.name}`,
      { store: 'Band', find: (now) => bandsWith(now, tag) },
    ]),
    ['Cells', all('Cell')],
    ['Cells of weave', inPhase(Phase.Weave)],
    ['Cells of rain', inPhase(Phase.Rain)],
    ['Storms', all('Vortex')],
    ['Eyes', all('Watcher')],
    ['Lens', all('Lens')],
    ['Tunnel', { store: 'Tunnel', find: () => [0] }],
  ]);
}

/** The cell that an entity is or rides on. */
function cellOf(world: World, store: StoreName, entity: number): number {
  if (store === 'Band' || store === 'Tunnel') return NOWHERE;
  return store === 'Cell' ? entity : cellUnder(world, store, entity);
}

function nameOf(world: World, store: StoreName, entity: number): string {
  const cell = cellOf(world, store, entity);
  return cell !== NOWHERE ? String(placeOf(world, cell)) : store === 'Band' ? `band ${entity}` : store;
}

/** Every field that the entity has, the core's and its quirks'; and for a band, its tags and the laws that they bend. */
function componentsOf(world: World, store: StoreName, entity: number): [name: string, value: string][] {
  const at = store === 'Band' || store === 'Tunnel' ? entity : cellOf(world, store, entity);
  const fields = fieldsIn(world)
    .filter(({ per, key }) => per === store && !/laws$/i.test(key))
    .map((field): [string, string] => [
      field.name,
      spellValue(field.name, shown(world, field, columnOf(world, field)[at] ?? null)),
    ]);
  const laws = store === 'Band' ? Object.entries(world.Band.laws[entity]) : [];
  const bent = laws.filter(([name, value]) => value !== world.rules[name as keyof Laws]);
  return [
    ...(store === 'Tunnel' ? [] : [['entity', String(entity)] as [string, string]]),
    ...fields,
    ...bent.map(([name, value]): [string, string] => [
      name,
      spellValue(name, typeof value === 'number' ? value : String(value)),
    ]),
  ];
}

/** Pick a query, then one of the entities that it finds, and watch its components. */
export function entitiesPanel(page: Page, probe: Probe): HTMLElement {
  const menu = el('select', { 'aria-label': 'Entities', onchange: () => probe.select(probe.cell) });
  const [list, components] = [el('div', { class: 'chips found' }), el('dl', { class: 'components' })];
  let [chosen, followed, listed] = [NOWHERE, NOWHERE, ''];

  onceAFrame(page, probe, () => {
    const { world } = probe;
    const queries = queriesIn(world);
    let picked = queries.has(menu.value) ? menu.value : 'Bands';
    if (probe.cell !== followed && probe.cell !== NOWHERE) [picked, chosen] = ['Cells', probe.cell];
    followed = probe.cell;
    if ([...menu.options].map(({ value }) => value).join() !== [...queries.keys()].join())
      menu.replaceChildren(...[...queries.keys()].map((name) => new Option(name)));
    if (menu.value !== picked) menu.value = picked;

    const { store, find } = queries.get(picked) as Query;
    const found = find(world);
    if (!found.includes(chosen)) chosen = found[0] ?? NOWHERE;
    const names = found.map((entity) => nameOf(world, store, entity));
    function choose(entity: number): void {
      chosen = entity;
      const cell = cellOf(probe.world, store, entity);
      if (cell !== NOWHERE) followed = cell;
      probe.select(followed);
    }
    if (listed !== `${store} ${found} ${names}`)
      list.replaceChildren(...found.map((entity, index) => button(names[index], () => choose(entity))));
    listed = `${store} ${found} ${names}`;
    found.forEach((entity, index) => {
      const chip = list.children[index] as HTMLElement;
      if (entity === chosen && chip.ariaPressed !== 'true') list.scrollTop = chip.offsetTop - 2;
      chip.ariaPressed = String(entity === chosen);
    });
    const rows = chosen === NOWHERE ? [['found', 'none']] : componentsOf(world, store, chosen);
    components.replaceChildren(...rows.map(([name, value]) => figure(name, el('dd', {}, value))));
  });
  return section('Entities', 'entities', menu, list, components);
}
