import { quirksOf } from '../../../components/band-quirks.ts';
import type { Numbers } from '../../../components/field.ts';
import { CORE_FIELDS, type FieldInfo, fieldsIn, storeOf } from '../../../components/fields.ts';
import { cellAt, perBand } from '../../../components/geometry.ts';
import type { Transient } from '../../../components/stores.ts';
import { entitiesOf, type World } from '../../../components/world.ts';
import { derive } from '../../../systems/derive.ts';
import type { Perform, Step } from '../../../systems/system.ts';

/** Null where there is no watcher, vortex or Lens to hold the field. */
export type Value = number | string | null;

/** What one step did to one field of one entity, all told. */
export interface Change {
  readonly field: FieldInfo;
  /** The band for a band's field, 0 for the Tunnel's, and otherwise the cell. */
  readonly at: number;
  readonly before: Value;
  readonly after: Value;
}

type Column = ArrayLike<Value | undefined>;

/** A rider is known by its cell, since its id depends on history. A turn has none, so its order stands for a column. */
export function cellUnder(world: World, store: Transient | 'Lens', rider: number): number {
  return store === 'Turn'
    ? cellAt(world, world.Turn.band[rider], world.Turn.order[rider])
    : world[store].cell[rider];
}

/** A copy of a field's values, by `at`. */
export function columnOf(world: World, field: FieldInfo): Column {
  const { per, key, name } = field;
  const held = storeOf(world, field)[key];
  if (per === 'Tunnel') return [held as Value];
  if (name === 'Band.quirks')
    return perBand(world, (band) =>
      quirksOf(world, band)
        .map((quirk) => quirk.name)
        .join(),
    );
  // The laws follow from the quirks.
  if (Array.isArray(held)) return [];
  if (per === 'Cell' || per === 'Band') return (held as Numbers).slice();
  const byCell: Value[] = [];
  for (const rider of entitiesOf(world, per)) byCell[cellUnder(world, per, rider)] = (held as Numbers)[rider];
  return byCell;
}

/** Returns a function that lists what has changed in the world since it was last called. */
export function changesIn(world: World): () => Change[] {
  const last = new Map(fieldsIn(world).map((field) => [field.name, columnOf(world, field)]));
  return () =>
    fieldsIn(world).flatMap((field) => {
      const now = columnOf(world, field);
      const then = last.get(field.name) ?? Array.from(now, () => field.initial);
      last.set(field.name, now);
      const changes: Change[] = [];
      for (let at = Math.max(now.length, then.length) - 1; at >= 0; at--) {
        if (now[at] !== then[at])
          changes.push({ field, at, before: then[at] ?? null, after: now[at] ?? null });
      }
      return changes.reverse();
    });
}

/** A step that was run, and what it changed. */
export interface StepRecord extends Step {
  readonly changes: readonly Change[];
}

/** It is not a step of the tick, but it runs after a quirk's steps, and is listed like one. */
export const DERIVE: Step = {
  name: 'derive',
  reads: CORE_FIELDS.map(({ name }) => name),
  writes: [],
  run: derive,
};

/** Calls `work`, which plays a tick or a move through `perform`, and returns what each step changed. */
export function recordSteps(world: World, work: (perform: Perform) => void): StepRecord[] {
  const changed = changesIn(world);
  const steps: StepRecord[] = [];
  work((step) => {
    step.run(world);
    steps.push({ ...step, changes: changed() });
  });
  const changes = changed().filter(({ field }) => field.role === 'derived');
  return changes.length > 0 ? [...steps, { ...DERIVE, changes }] : steps;
}
