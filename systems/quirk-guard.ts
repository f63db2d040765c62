import { quirksOf } from '../components/band-quirks.ts';
import type { Numbers } from '../components/field.ts';
import { type FieldInfo, fieldsIn, storeOf } from '../components/fields.ts';
import { ALIGNMENTS, NOWHERE, placeOf } from '../components/geometry.ts';
import { INSTALLED } from '../components/installed-quirks.ts';
import { NEWS_KINDS } from '../components/news.ts';
import type { Quirk } from '../components/quirk.ts';
import { QuirkFault } from '../components/quirk-fault.ts';
import { Phase, SPRING_LIMIT, TURN_LIMIT } from '../components/stores.ts';
import {
  bands,
  cells,
  entitiesOf,
  springs,
  turns,
  vortices,
  type World,
  watchers,
} from '../components/world.ts';
import type { Perform, Step } from './system.ts';

// After each step of a quirk's code, the world must still be one that a save can hold and a resume would play the same.

/** Quirks that the guard leaves alone, and that so cost a tick nothing. */
export const UNGUARDED = new Set<Quirk>();

export function performGuarded(step: Step, quirk: Quirk, world: World, perform: Perform): void {
  if (UNGUARDED.has(quirk)) {
    perform(step, world);
    return;
  }
  const { tick } = world.Tunnel;
  const fields = fieldsIn(world);
  const replaced = watchFixtures(world, fields);
  perform(step, world);
  const fault = replaced() ?? strayValue(world, fields) ?? brokenTie(world);
  if (fault) throw new QuirkFault(quirk, tick, fault);
  dropUnsaved(world, fields);
}

/** Notes what no step may assign to. The function that it gives says which of those has been. */
function watchFixtures(world: World, fields: readonly FieldInfo[]): () => string | undefined {
  const parts = Object.entries(world);
  const { tick } = world.Tunnel;
  const arrays = fields.map((field) => storeOf(world, field)[field.key]);
  const [quirks, laws, borderLaws] = [
    [...world.Band.quirks],
    [...world.Band.laws],
    [...world.Band.borderLaws],
  ];
  const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
    a.every((item, index) => item === b[index]);
  return () => {
    const part = parts.find(([key, value]) => world[key as keyof World] !== value);
    if (part) return `it replaced world.${part[0]}`;
    if (world.Tunnel.tick !== tick) return 'it changed Tunnel.tick, which only the clock may';
    const field = fields.find(
      (each, index) => each.per !== 'Tunnel' && storeOf(world, each)[each.key] !== arrays[index],
    );
    if (field) return `it replaced ${field.name}, which is an array: write to its items`;
    // `addQuirk` and `removeQuirk` change the laws too, but only with the tags.
    const { Band } = world;
    const lawsKept = same(laws, Band.laws) && same(borderLaws, Band.borderLaws);
    if (
      same(quirks, Band.quirks)
        ? !lawsKept
        : !bands(world).every((band) => same(quirksOf(world, band), Object(Band.quirks[band])))
    )
      return 'it wrote to Band.laws or Band.quirks, which only bends and tags may change';
    const { firstCell, cells: count, bands: depth } = world.shape;
    const counts = (list: readonly number[], from: number, length: number): boolean =>
      list.length === length && list.every((entity, index) => entity === from + index);
    if (!counts(cells(world), firstCell, count) || !counts(bands(world), 0, depth))
      return 'it changed the list that cells() or bands() gives: change a copy';
  };
}

/** The core goes on adding to a count, a spin or a position, so a quirk gets only this share of such a range. */
const HEADROOM = 1000;
const OPEN_ENDED = 1e9;

function strayValue(world: World, fields: readonly FieldInfo[]): string | undefined {
  for (const field of fields) {
    if (field.role === 'derived') continue;
    const { name, key, per, allowed } = field;
    const held = storeOf(world, field)[key];
    const entities = per === 'Tunnel' ? [0] : entitiesOf(world, per);
    const values = (per === 'Tunnel' ? [held] : held) as Numbers;
    let stray: number | undefined;
    let rule: string;
    if ('min' in allowed) {
      const grows =
        !field.quirk &&
        allowed.max >= OPEN_ENDED &&
        name !== 'Tunnel.random' &&
        !(held instanceof Uint32Array);
      const [min, max] = [allowed.min, allowed.max].map((end) => (grows ? Math.trunc(end / HEADROOM) : end));
      stray = firstOutside(values, entities, min, max, allowed.whole);
      if (stray === undefined) continue;
      rule = field.quirk
        ? 'a finite number'
        : `${allowed.whole ? 'a whole number' : 'a number'} from ${min} to ${max}`;
    } else {
      stray = entities.find((entity) => !allowed.includes(values[entity]));
      if (stray === undefined) continue;
      rule = `one of ${allowed.join(', ')}`;
    }
    const at = per === 'Cell' ? ` at ${placeName(world, stray)}` : per === 'Band' ? ` of band ${stray}` : '';
    const value: unknown = values[stray];
    return `it wrote ${typeof value === 'string' ? JSON.stringify(value) : String(value)} to ${name}${at}, which must be ${rule}`;
  }
}

function firstOutside(
  values: Numbers,
  entities: readonly number[],
  min: number,
  max: number,
  whole: boolean,
): number | undefined {
  // An array of whole numbers holds nothing outside its own type's range.
  if (values instanceof Uint16Array && max === 0xffff) return undefined;
  for (const entity of entities) {
    const value = values[entity];
    if (!(typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value))))
      return entity;
  }
}

function placeName(world: World, cell: number): string {
  const [band, column] = placeOf(world, cell);
  return `band ${band}, column ${column}`;
}

/** What must hold between fields, each of which is within its own range. */
function brokenTie(world: World): string | undefined {
  const { Band, Cell, Lens, Spring, Tunnel, Turn, Vortex, Watcher, shape } = world;
  const isCell = (cell: number): boolean =>
    Number.isInteger(cell) && cell >= shape.firstCell && cell < shape.cellEnd;
  const apart = (values: readonly number[]): boolean => new Set(values).size === values.length;
  const eyes = watchers(world).map((watcher) => Watcher.cell[watcher]);
  const storms = vortices(world).map((vortex) => Vortex.cell[vortex]);
  const wells = springs(world).map((spring) => Spring.cell[spring]);
  const queue = turns(world);
  const placed = {
    'Watcher.cell': eyes,
    'Vortex.cell': storms,
    'Spring.cell': wells,
    'Lens.cell': [Lens.cell[world.standing.lens]].filter((cell) => cell !== NOWHERE),
    'Tunnel.omen': [Tunnel.omen].filter((cell) => cell !== NOWHERE),
  };
  for (const [name, list] of Object.entries(placed)) {
    const stray = list.find((cell) => !isCell(cell));
    if (stray !== undefined) return `it wrote ${stray} to ${name}, which must be a cell`;
  }
  if (!apart(eyes)) return 'it put two eyes on one cell, in Watcher.cell';
  if (String(cells(world).filter((cell) => Cell.phase[cell] === Phase.Vortex)) !== String(storms))
    return 'it left Cell.phase and Vortex.cell at odds: make and end storms with becomeVortex and becomeHaze';
  if (Band.offset.reduce((sum, offset) => sum + offset) % ALIGNMENTS !== shape.torsion)
    return `it changed the sum of Band.offset, which must be ${shape.torsion}, mod ${ALIGNMENTS}`;
  if (wells.length > SPRING_LIMIT || queue.length > TURN_LIMIT)
    return 'it made more springs or turns than a world has room for';
  const order = queue.map((turn) => Turn.order[turn]);
  if (!apart(order) || order.some((place) => place < 1 || place > OPEN_ENDED))
    return `it wrote to Turn.order, whose values must differ, and be from 1 to ${OPEN_ENDED}`;
  const turned = queue.map((turn) => Turn.band[turn]).find((band) => band >= shape.bands);
  if (turned !== undefined) return `it wrote ${turned} to Turn.band, which must be a band`;
  const tag = bands(world)
    .flatMap((band) => quirksOf(world, band))
    .find(
      (quirk) => INSTALLED.get(quirk.name)?.quirk !== quirk && !world.homemade.some((each) => each === quirk),
    );
  if (tag)
    return `it added the tag "${tag.name}", which is not an installed quirk: export it, or find it with quirkNamed`;
  const news = world.news.find(
    ({ kind, cell, length }) =>
      !(NEWS_KINDS.includes(kind) && isCell(cell) && length >= 1 && length <= shape.columns),
  );
  if (news)
    return `it reported ${JSON.stringify(news)}, which must have a known kind, a cell, and a length within a band`;
}

/** Resets the items that a save leaves out, so that a resume does not differ in them. */
function dropUnsaved(world: World, fields: readonly FieldInfo[]): void {
  const { phase, alignment, torrent } = world.Cell;
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Weave) alignment[cell] = 0;
    if (phase[cell] !== Phase.Rain) torrent[cell] = 0;
  }
  for (const field of fields) {
    if (field.per === 'Cell')
      (storeOf(world, field)[field.key] as Numbers).fill(field.initial as number, 0, world.shape.firstCell);
  }
}
