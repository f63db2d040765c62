import { type Placement, placementOf } from '../../../components/band-quirks.ts';
import { CORE_FIELDS, type FieldInfo, fieldsIn, quirkStore } from '../../../components/fields.ts';
import { isSameShape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { digest } from '../../../components/random.ts';
import { setValues, type Values, valuesOf } from '../../../components/values.ts';
import type { World, WorldConfig } from '../../../components/world.ts';
import { derive } from '../../../systems/derive.ts';
import { spawn } from '../../../systems/spawn.ts';
import { changedRules } from '../editions/editions.ts';
import { placeQuirks, quirkNamed } from '../quirks/installed.ts';
import { dealtQuirks } from '../setup/dealt.ts';
import { NAMED, type NamedFields, namedFieldsOf, restoreNamedFields } from './named.ts';

/**
 * A world's changing state, as plain JSON. Fields that still have their starting values are omitted, so adding a field
 * changes no old hash.
 */
export interface Snapshot extends NamedFields {
  /** The bands' tags. */
  readonly quirks?: Placement;
  /** Every other field that is not derived, the quirks' included, by name. */
  readonly fields?: Readonly<Record<string, Values>>;
}

/** Whether a field goes under a snapshot's `fields`. */
export function isListed({ role, name }: FieldInfo): boolean {
  return role !== 'derived' && !NAMED.has(name);
}

export function snapshotOf(world: World): Snapshot {
  const quirks = placementOf(world);
  const changed = fieldsIn(world)
    .filter(isListed)
    .flatMap((field) => {
      const values = valuesOf(world, field);
      const untouched =
        field.role === 'dealt'
          ? JSON.stringify(values) === world.dealt.get(field.name)
          : values.every((value) => value === field.initial);
      return untouched ? [] : [[field.name, values] as const];
    });
  return {
    ...namedFieldsOf(world),
    ...(JSON.stringify(quirks) !== JSON.stringify(dealtQuirks(world)) && { quirks }),
    ...(changed.length > 0 && { fields: Object.fromEntries(changed) }),
  };
}

/** Puts a world, fresh or used, into the state of a snapshot taken from the same setup. */
export function restore(world: World, snapshot: Snapshot): void {
  placeQuirks(world, snapshot.quirks ?? dealtQuirks(world));
  restoreNamedFields(world, snapshot);
  // The fields that put springs, lids and turns in order come first, since the rest are listed in that order.
  const listed = snapshot.fields ?? {};
  listed['Spring.cell']?.forEach((cell, index) => {
    const [from, until] = [listed['Spring.from']?.[index], listed['Spring.until']?.[index]] as number[];
    spawn(world, 'Spring', { cell: cell as number, from, until });
  });
  for (const cell of listed['Lid.cell'] ?? []) spawn(world, 'Lid', { cell: cell as number });
  for (const order of listed['Turn.order'] ?? []) spawn(world, 'Turn', { order: order as number });
  // A quirk's fields are kept even after its tag is removed.
  for (const name of quirksWithFields(snapshot)) quirkStore(world, quirkNamed(name, world.homemade));
  for (const field of fieldsIn(world).filter(isListed)) {
    setValues(world, field, snapshot.fields?.[field.name] ?? JSON.parse(world.dealt.get(field.name) ?? '[]'));
  }
  derive(world);
  world.news.length = 0;
}

function quirksWithFields({ fields = {} }: Snapshot): string[] {
  return Object.keys(fields)
    .filter((name) => !CORE_FIELDS.some((field) => field.name === name))
    .map((name) => name.split('.')[0]);
}

/**
 * A 64-bit hash of everything that affects later ticks. Dials count only where they differ from Classic's, so a new
 * dial changes no old hash.
 */
export function hashOf(world: World, now: Snapshot = snapshotOf(world)): string {
  const covered = [
    world.seed,
    changedRules(world.rules),
    placementOf(world),
    now,
    ...Object.values(nonStandardConfig(world)),
  ];
  const text = JSON.stringify(covered);
  return [1, 2].map((salt) => digest(text, salt).toString(16).padStart(8, '0')).join('');
}

/** The shape and homemade quirks, each only if it differs from format 1's, so that old hashes and seals still match. */
export function nonStandardConfig({ shape, homemade }: WorldConfig): Partial<WorldConfig> {
  const { bands, columns, torsion } = shape;
  return {
    ...(!isSameShape(shape, STANDARD_SHAPE) && { shape: { bands, columns, torsion } }),
    ...(homemade.length > 0 && { homemade }),
  };
}
