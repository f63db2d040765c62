import * as v from 'valibot';
import { isSameShape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import type { Edition } from '../../engine/editions/editions.ts';
import { fields } from '../../engine/input/checked.ts';
import { PoolSchema } from '../../engine/setup/pool.ts';
import { ShapeSchema } from '../../engine/setup/shape.ts';
import { DESCENT_OFFERS, OFFERED } from './offers.ts';
import { STAGES } from './stages.ts';

/** A Descent's link or file that names no edition means this one, so it never changes. */
export const DESCENT_EDITION: Edition = 2;

export interface Descent {
  /** The quirks that the seed deals each fall's offers from. */
  readonly offers: readonly string[];
}

/** No quirk is offered once it has been picked, and the last fall still has a full offer. */
const FEWEST_OFFERS = OFFERED + STAGES.length - 2;

const OffersSchema = v.pipe(
  PoolSchema,
  v.check((names) => names.length >= FEWEST_OFFERS, `must name at least ${FEWEST_OFFERS} quirks`),
);

/** `true` is the usual Descent. */
export const DescentSchema: v.GenericSchema<unknown, Descent> = v.pipe(
  v.unknown(),
  v.transform((input) => (input === true ? {} : input)),
  fields({ offers: v.optional(OffersSchema, DESCENT_OFFERS) }),
);

const DEALT = 'cannot be set in a Descent, which deals its own';
const UnsetSchema = v.optional(v.null(DEALT), null);

/** The parts of a setup that a Descent decides for itself. */
export const DESCENT_ENTRIES = {
  edition: v.optional(v.literal(DESCENT_EDITION, `must be ${DESCENT_EDITION} in a Descent`), DESCENT_EDITION),
  shape: v.optional(
    v.pipe(
      ShapeSchema,
      v.check((shape) => isSameShape(shape, STANDARD_SHAPE), DEALT),
    ),
    STANDARD_SHAPE,
  ),
  quirks: UnsetSchema,
  board: UnsetSchema,
};
