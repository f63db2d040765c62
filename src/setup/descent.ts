import * as v from 'valibot';
import { isSameShape, STANDARD_SHAPE } from '../../components/geometry.ts';
import { DESCENT_OFFERS, OFFERED } from '../descent/offers.ts';
import { STAGES } from '../descent/stages.ts';
import { fields } from '../input/checked.ts';
import { DESCENT_EDITION } from './frame.ts';
import { PoolSchema } from './pool.ts';
import { ShapeSchema } from './shape.ts';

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
