import * as v from 'valibot';
import type { Dial } from '../../components/dial.ts';
import { DIALS, type Ruleset } from '../../components/ruleset.ts';
import { between, checked, fields, wholeBetween } from '../input/checked.ts';

export function schemaOf(dial: Dial): v.GenericSchema<number | boolean> {
  if (dial.kind === 'switch') return v.boolean();
  return (dial.kind === 'count' ? wholeBetween : between)(dial.min, dial.max);
}

/** Takes any subset of the rules and fills in the standard value for the rest. */
export const RulesetSchema = fields(
  Object.fromEntries(
    Object.entries<Dial>(DIALS).map(([name, dial]) => [name, v.optional(schemaOf(dial), dial.standard)]),
  ),
) as v.GenericSchema<unknown, Ruleset>;

export function rulesetFrom(changes: unknown, source = 'rules'): Ruleset {
  return checked(RulesetSchema, changes, source);
}
