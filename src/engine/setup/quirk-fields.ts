import * as v from 'valibot';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { byName, fieldsOfQuirk, quirkStore } from '../../../components/fields.ts';
import { cellAt, type Place, placeOf } from '../../../components/geometry.ts';
import { QUIRK_NAME } from '../../../components/quirk.ts';
import { entitiesOf, type World } from '../../../components/world.ts';
import { didYouMean } from '../input/suggest.ts';
import { quirkNamed } from '../quirks/installed.ts';
import { KeySchema } from '../quirks/schema.ts';
import { placeItems } from './action.ts';
import type { Frame } from './frame.ts';

type Item = readonly [band: number, value: number] | readonly [...Place, value: number];

/**
 * Quirks' own fields, as boards and states give them: by quirk and then by field, one number for all, or a list of the
 * cells or bands that are off the field's initial value. A quirk that is named here counts as already set up.
 */
export type QuirkFields = Readonly<Record<string, Readonly<Record<string, number | readonly Item[]>>>>;

export function quirkFieldsSchema(frame: Frame): v.GenericSchema<unknown, QuirkFields> {
  const [band, column] = placeItems(frame);
  const value = v.pipe(v.number(), v.finite());
  const item = v.lazy((input) =>
    Array.isArray(input) && input.length === 2
      ? v.strictTuple([band, value])
      : v.strictTuple([band, column, value]),
  );
  const name = v.pipe(v.string(), v.regex(QUIRK_NAME, 'is not a quirk’s name'));
  return v.record(
    name,
    v.record(
      KeySchema,
      v.lazy((input) => (Array.isArray(input) ? v.array(item) : value)),
    ),
  );
}

/** Empty for a world whose quirks have no fields and no set-up. */
export function quirkFieldsOf(world: World): { readonly fields?: QuirkFields } {
  const carried = world.Band.quirks.flat();
  const quirks = [...new Set([...world.quirkStores.keys(), ...carried])].sort(byName);
  const entries = quirks.flatMap((quirk) => {
    const lists = fieldsOfQuirk(quirk).map(({ key, per, initial }) => {
      const values = quirkStore(world, quirk)[key];
      const set = entitiesOf(world, per === 'Cell' ? per : 'Band').filter(
        (entity) => values[entity] !== initial,
      );
      return [
        key,
        set.map((entity) => [...(per === 'Cell' ? placeOf(world, entity) : [entity]), values[entity]]),
      ] as const;
    });
    const changed = lists.filter(([, list]) => list.length > 0);
    return changed.length > 0 || (quirk.onDeal && carried.includes(quirk))
      ? [[quirk.name, Object.fromEntries(changed)]]
      : [];
  });
  return entries.length > 0 ? { fields: Object.fromEntries(entries) } : {};
}

export function layQuirkFields(world: World, given: QuirkFields): void {
  for (const [name, lists] of Object.entries(given)) {
    const quirk = quirkNamed(name, world.homemade);
    const declared = fieldsOfQuirk(quirk);
    for (const [key, items] of Object.entries(lists)) {
      const fault = (why: string): BadInput =>
        new BadInput(`board: ${quoted(`fields.${name}.${key}`)} ${why}`);
      const field = declared.find((each) => each.key === key);
      if (!field)
        throw fault(
          `is not a field of that quirk${didYouMean(
            key,
            declared.map((each) => each.key),
          )}`,
        );
      const values = quirkStore(world, quirk)[key];
      const perCell = field.per === 'Cell';
      if (typeof items === 'number') values.fill(items, perCell ? world.shape.firstCell : 0);
      else if (items.some(({ length }) => length !== (perCell ? 3 : 2)))
        throw fault(`must list ${perCell ? '[band, column, value]' : '[band, value]'}`);
      else
        for (const item of items)
          values[item.length === 3 ? cellAt(world, item[0], item[1]) : item[0]] = item[item.length - 1];
    }
  }
}
