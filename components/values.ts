import type { Numbers } from './field.ts';
import { type FieldInfo, storeOf } from './fields.ts';
import { entitiesOf, type World } from './world.ts';

/** A field as plain JSON: its value for each entity in order, or its one value if it is the Tunnel's. */
export type Values = (number | string)[];

export function valuesOf(world: World, field: FieldInfo): Values {
  const held = storeOf(world, field)[field.key];
  if (field.per === 'Tunnel') return [held as number | string];
  return entitiesOf(world, field.per).map((entity) => (held as Numbers)[entity]);
}

/** Where `values` run out, the field takes its initial value. */
export function setValues(world: World, field: FieldInfo, values: Values): void {
  const store = storeOf(world, field);
  if (field.per === 'Tunnel') {
    store[field.key] = values[0] ?? field.initial;
    return;
  }
  entitiesOf(world, field.per).forEach((entity, index) => {
    (store[field.key] as Numbers)[entity] = (values[index] ?? field.initial) as number;
  });
}
