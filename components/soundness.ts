import { quirksOf } from './band-quirks.ts';
import { CELL, COUNT, type Declared, type Numbers, type Range } from './field.ts';
import { type FieldInfo, storeOf } from './fields.ts';
import { ALIGNMENTS, NOWHERE, placeOf } from './geometry.ts';
import { INSTALLED } from './installed-quirks.ts';
import { NEWS_KINDS } from './news.ts';
import { Phase, SPRING_LIMIT, STORES, TURN_LIMIT } from './stores.ts';
import { bands, cells, entitiesOf, springs, turns, vortices, type World, watchers } from './world.ts';

// What a quirk's step must leave true of a world. Each function says what was done wrong, or gives undefined.

/** The core goes on adding to a count, a spin, a position or a queue, so a quirk gets this share of their ranges. */
const SHARE = 1e-3;
const GROWING = new Set<Declared['allowed']>([
  COUNT,
  STORES.Band.spin.allowed,
  STORES.Band.position.allowed,
  STORES.Turn.order.allowed,
]);

/** A value that its field does not allow. */
export function strayValue(world: World, fields: readonly FieldInfo[]): string | undefined {
  for (const field of fields) {
    if (field.role === 'derived') continue;
    const { name, key, per } = field;
    const held = storeOf(world, field)[key];
    const values = (per === 'Tunnel' ? [held] : held) as Numbers;
    const allowed = allowedIn(world, field);
    const stray = firstOutside(allowed, values, per === 'Tunnel' ? [0] : entitiesOf(world, per), field);
    if (stray === undefined) continue;
    const [band, column] = placeOf(world, stray);
    const at = { Cell: ` at band ${band}, column ${column}`, Band: ` of band ${stray}` }[per as string] ?? '';
    const value: unknown = values[stray];
    return `wrote ${typeof value === 'string' ? `"${value}"` : String(value)} to ${name}${at}, which must be ${spelt(allowed, field)}`;
  }
}

function allowedIn({ shape }: World, { name, allowed }: FieldInfo): Declared['allowed'] {
  if (allowed === CELL) return { min: shape.firstCell, max: shape.cellEnd - 1, whole: true };
  if (name === 'Turn.band') return { min: 0, max: shape.seamBand, whole: true };
  if (!GROWING.has(allowed)) return allowed;
  const { min, max, whole } = allowed as Range;
  return { min: name === 'Turn.order' ? 1 : min * SHARE, max: Math.floor(max * SHARE), whole };
}

function firstOutside(
  allowed: Declared['allowed'],
  values: Numbers,
  entities: readonly number[],
  { name }: FieldInfo,
): number | undefined {
  if (!('min' in allowed)) return entities.find((entity) => !allowed.includes(values[entity]));
  const { min, max, whole } = allowed;
  // Such an array can hold nothing else.
  if (values instanceof Uint16Array && max === 0xffff) return undefined;
  const mayBeNowhere = name === 'Lens.cell' || name === 'Tunnel.omen';
  for (const entity of entities) {
    const value = values[entity];
    if (typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value)))
      continue;
    if (!mayBeNowhere || value !== NOWHERE) return entity;
  }
}

function spelt(allowed: Declared['allowed'], field: FieldInfo): string {
  if (field.quirk) return 'a finite number';
  if (field.allowed === CELL) return 'a cell';
  if (!('min' in allowed)) return `one of ${allowed.join(', ')}`;
  return `a ${allowed.whole ? 'whole ' : ''}number from ${allowed.min} to ${allowed.max}`;
}

/** Something that must hold between fields, each of which is within its own range. */
export function brokenTie(world: World): string | undefined {
  const { Band, Cell, Turn, Vortex, Watcher, shape } = world;
  const apart = (entities: readonly number[], values: Numbers): boolean =>
    new Set(entities.map((entity) => values[entity])).size === entities.length;
  const queue = turns(world);
  if (!apart(watchers(world), Watcher.cell)) return 'gave two eyes the same Watcher.cell';
  if (!apart(queue, Turn.order)) return 'gave two turns the same Turn.order';
  const storms = vortices(world).map((vortex) => Vortex.cell[vortex]);
  if (String(storms) !== String(cells(world).filter((cell) => Cell.phase[cell] === Phase.Vortex)))
    return 'left Cell.phase and Vortex.cell at odds: make and end storms with becomeVortex and becomeHaze';
  if (Band.offset.reduce((sum, offset) => sum + offset) % ALIGNMENTS !== shape.torsion)
    return `changed the sum of Band.offset, which must be ${shape.torsion}, mod ${ALIGNMENTS}`;
  if (springs(world).length > SPRING_LIMIT || queue.length > TURN_LIMIT)
    return 'made more springs or turns than a world has room for';
  const tag = bands(world)
    .flatMap((band) => quirksOf(world, band))
    .find(
      (quirk) => INSTALLED.get(quirk.name)?.quirk !== quirk && !world.homemade.some((each) => each === quirk),
    );
  if (tag)
    return `added the tag "${tag.name}", which is not an installed quirk: export it, or find it with quirkNamed`;
  const news = world.news.find(
    ({ kind, cell, length }) =>
      !(NEWS_KINDS.includes(kind) && cells(world).includes(cell) && length >= 1 && length <= shape.columns),
  );
  return (
    news &&
    `reported ${JSON.stringify(news)}, which must have a known kind, a cell, and a length within a band`
  );
}
