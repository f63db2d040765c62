import * as v from 'valibot';
import { type Shape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { EDITION_NUMBERS, EDITIONS, type Edition } from '../editions/editions.ts';
import { EditionSchema, rulesetSchema } from '../input/rules.ts';
import { impliedEdition, type Mode, modeOf } from './mode.ts';
import { ShapeSchema } from './shape.ts';

/** The part of a setup that sets the limits of the rest: how long a row is, and which moves there are. */
export interface Frame {
  readonly edition: Edition;
  readonly shape: Shape;
  readonly rules: Ruleset;
  readonly mode: Mode;
}

export function frameEntries({ edition }: Pick<Frame, 'edition'>) {
  return {
    edition: v.optional(EditionSchema, edition),
    shape: v.optional(ShapeSchema, STANDARD_SHAPE),
    rules: v.optional(rulesetSchema(edition), {}),
  };
}

/**
 * Validates input with a schema that depends on the input's own frame. That schema must begin with `frameEntries`,
 * which reports a bad frame: here, defaults silently replace bad values.
 */
export function framed<Output>(
  schemaFor: (frame: Frame, input: unknown) => v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output> {
  return v.lazy((input) => {
    const mode = modeOf(input);
    const named = v.object({ edition: v.picklist(mode.editions ?? EDITION_NUMBERS) });
    const { edition } = v.parse(v.fallback(named, { edition: impliedEdition(input) }), input);
    const usual = { edition, shape: STANDARD_SHAPE, rules: EDITIONS[edition].rules };
    const { shape, rules } = v.parse(v.fallback(v.object(frameEntries({ edition })), usual), input);
    return schemaFor({ edition, shape, rules, mode }, input);
  });
}
