import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bandsWith, quirksOf } from '../../../../components/band-quirks.ts';
import { fieldsIn } from '../../../../components/fields.ts';
import { NOWHERE, placeOf } from '../../../../components/geometry.ts';
import type { Laws } from '../../../../components/ruleset.ts';
import { Phase, type StoreName } from '../../../../components/stores.ts';
import { bands, cells, entitiesOf, type World } from '../../../../components/world.ts';
import { cellUnder, columnOf } from '../../../study/audit/changes.ts';
import { shown, spellValue } from '../../../study/audit/explain.ts';
import { Button } from '../../kit/button.tsx';
import { ChoiceField } from '../../kit/fields.tsx';
import { Figures } from '../../kit/parts.tsx';
import { Panel } from './parts.tsx';
import type { Probe } from './probe.ts';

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
    ['Lids', all('Lid')],
    ['Springs', all('Spring')],
    ['Turns', all('Turn')],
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
export function Entities({ probe }: { probe: Probe }): VNode {
  const { world } = probe;
  const cell = probe.cell.value;
  /** What was last picked here, and the probe's cell then. A cell picked on the board since takes over. */
  const [picked, setPicked] = useState({ query: 'Bands', entity: NOWHERE, cell });
  const choice = cell === picked.cell || cell === NOWHERE ? picked : { query: 'Cells', entity: cell };
  const queries = queriesIn(world);
  const query = queries.has(choice.query) ? choice.query : 'Bands';
  const { store, find } = queries.get(query) as Query;
  const found = find(world);
  const chosen = found.includes(choice.entity) ? choice.entity : found.at(0);

  function choose(entity: number): void {
    if (cellOf(world, store, entity) !== NOWHERE) probe.cell.value = cellOf(world, store, entity);
    setPicked({ query, entity, cell: probe.cell.value });
  }

  const menu = (
    <ChoiceField
      label="Entities"
      shown=""
      value={query}
      choices={[...queries.keys()]}
      set={(name) => setPicked({ query: name, entity: NOWHERE, cell })}
    />
  );
  return (
    <Panel title="Entities" class="entities" beside={menu}>
      <div class="chips found">
        {found.map((entity) => (
          <Button
            ref={entity === chosen ? scrollTo : undefined}
            aria-pressed={entity === chosen}
            onClick={() => choose(entity)}
          >
            {nameOf(world, store, entity)}
          </Button>
        ))}
      </div>
      <Figures
        class="components"
        of={chosen === undefined ? [['found', 'none']] : componentsOf(world, store, chosen)}
      />
    </Panel>
  );
}

function scrollTo(chip: HTMLElement | null): void {
  chip?.parentElement?.scrollTo(0, chip.offsetTop - 2);
}
