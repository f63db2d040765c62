import * as v from 'valibot';
import { type Shape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { CLASSIC, EDITIONS, type Edition } from '../editions/editions.ts';
import { EditionSchema, rulesetSchema } from '../input/rules.ts';
import type { Mode } from './mode.ts';
import { modeOf } from './mode.ts';
import { ShapeSchema } from './shape.ts';

/** The part of a setup that sets the limits of the rest: how long a row is, and which moves there are. */
export interface Frame {
  readonly edition: Edition;
  readonly shape: Shape;
  readonly rules: Ruleset;
  readonly mode: Mode;
}

export function frameEntries({ edition, mode }: Pick<Frame, 'edition' | 'mode'>) {
  return {
    edition: v.optional(EditionSchema, mode.edition ?? CLASSIC),
    shape: v.optional(ShapeSchema, STANDARD_SHAPE),
    rules: v.optional(rulesetSchema(edition), {}),
  };
}

/**
 * Checks an input by the schema that its own frame calls for. That schema must begin with the `frameEntries`,
 * so that it reports a bad frame: here the usual values stand in for bad ones.
 */
export function framed<Output>(
  schemaFor: (frame: Frame, input: unknown) => v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output> {
  return v.lazy((input) => {
    const mode = modeOf(input);
    const { edition } = v.parse(
      v.fallback(v.object({ edition: EditionSchema }), { edition: mode.edition ?? CLASSIC }),
      input,
    );
    const usual = { edition, shape: STANDARD_SHAPE, rules: EDITIONS[edition].rules };
    return schemaFor(
      { ...v.parse(v.fallback(v.object(frameEntries({ edition, mode })), usual), input), mode },
      input,
    );
  });
}
