import * as v from 'valibot';
import { CLASSIC, EDITIONS, type Edition } from '../../components/editions.ts';
import { type Shape, STANDARD_SHAPE } from '../../components/geometry.ts';
import type { Ruleset } from '../../components/ruleset.ts';
import { hasField } from '../input/json.ts';
import { EditionSchema, rulesetSchema } from './rules.ts';
import { ShapeSchema } from './shape.ts';

/** The part of a setup that sets the limits of the rest: how long a row is, and which moves there are. A world is one. */
export interface Frame {
  readonly edition: Edition;
  readonly shape: Shape;
  readonly rules: Ruleset;
  /** Present in a Descent, where each tunnel has a shape of its own. */
  readonly descent?: object;
}

/** A Descent's links name no edition, so this never changes. */
export const DESCENT_EDITION: Edition = 2;

export const CLASSIC_FRAME: Frame = {
  edition: CLASSIC,
  shape: STANDARD_SHAPE,
  rules: EDITIONS[CLASSIC].rules,
};

export function frameEntries({ edition, descent }: Pick<Frame, 'edition' | 'descent'>) {
  return {
    edition: v.optional(EditionSchema, descent ? DESCENT_EDITION : CLASSIC),
    shape: v.optional(ShapeSchema, STANDARD_SHAPE),
    rules: v.optional(rulesetSchema(edition), {}),
  };
}

/** Checks an input by the schema that its own frame calls for. That schema must begin with the `frameEntries`. */
export function framed<Output>(
  schemaFor: (frame: Frame, input: unknown) => v.GenericSchema<unknown, Output>,
): v.GenericSchema<unknown, Output> {
  return v.lazy((input) => {
    const kind = hasField(input, 'descent') && input.descent ? { descent: {} } : {};
    const usual = { edition: kind.descent ? DESCENT_EDITION : CLASSIC };
    const { edition } = v.parse(v.fallback(v.object({ edition: EditionSchema }), usual), input);
    const frame = v.safeParse(v.object(frameEntries({ edition, ...kind })), input);
    return schemaFor({ ...(frame.success ? frame.output : { ...CLASSIC_FRAME, edition }), ...kind }, input);
  });
}
