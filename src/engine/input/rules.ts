import * as v from 'valibot';
import type { Dial } from '../../../components/dial.ts';
import { quirkSettingsIn } from '../../../components/quirk-dials.ts';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import { CLASSIC, EDITION_NUMBERS, EDITIONS, type Edition } from '../editions/editions.ts';
import { between, checked, fields, wholeBetween } from './checked.ts';

export function schemaOf(dial: Dial): v.GenericSchema<number | boolean> {
  if (dial.kind === 'switch') return v.boolean();
  return (dial.kind === 'count' ? wholeBetween : between)(dial.min, dial.max);
}

export const EditionSchema = v.picklist(EDITION_NUMBERS);

const SettingSchema = v.union(
  [v.pipe(v.number(), v.finite()), v.boolean()],
  'must be a number, true or false',
);

/**
 * Takes any subset of the rules and fills in the edition's value for the rest. A quirk's dial is held to its range only
 * when a world is made, so that a save is not taken for damaged while its mod is absent.
 */
export function rulesetSchema(edition: Edition): v.GenericSchema<unknown, Ruleset> {
  const usual: Record<string, number | boolean> = EDITIONS[edition].rules;
  const entries = Object.entries<Dial>(DIALS).map(([name, dial]) => [
    name,
    v.optional(schemaOf(dial), usual[name]),
  ]);
  return v.lazy((input) => {
    const ofQuirks = Object.keys(quirkSettingsIn(Object(input))).map((name) => [name, SettingSchema]);
    return fields(Object.fromEntries([...entries, ...ofQuirks])) as v.GenericSchema<unknown, Ruleset>;
  });
}

export function rulesetFrom(changes: unknown, source = 'rules', edition: Edition = CLASSIC): Ruleset {
  return checked(rulesetSchema(edition), changes, source);
}

/** Reads an edition as flags and links spell it. */
export function editionFrom(text: string, source: string): Edition {
  const word = text.trim().toLowerCase();
  return checked(EditionSchema, word === 'classic' ? CLASSIC : Number(word) || text, source);
}
