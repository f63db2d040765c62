import * as v from 'valibot';
import { isSameShape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { fields } from '../../engine/input/checked.ts';
import type { Frame } from '../../engine/setup/frame.ts';
import { PoolSchema } from '../../engine/setup/pool.ts';
import { ShapeSchema } from '../../engine/setup/shape.ts';
import { DESCENT_EDITIONS, descentOf } from './editions.ts';
import { OFFERED } from './offers.ts';

export interface Descent {
  /** The quirks that the seed deals each fall's offers from. */
  readonly offers: readonly string[];
}

/** `true` stands for the edition's usual Descent. */
export function descentSchema(frame: Frame): v.GenericSchema<unknown, Descent> {
  const { stages, offers } = descentOf(frame);
  // A picked quirk is never offered again, and the last pick still needs a full offer.
  const fewest = OFFERED + stages.length - 2;
  const enough = v.pipe(
    PoolSchema,
    v.check((names) => names.length >= fewest, `must name at least ${fewest} quirks`),
  );
  return v.pipe(
    v.unknown(),
    v.transform((input) => (input === true ? {} : input)),
    fields({ offers: v.optional(enough, offers) }),
  );
}

const DEALT = 'cannot be set in a Descent, which deals its own';
const UnsetSchema = v.optional(v.null(DEALT), null);

/** The parts of a setup that a Descent decides for itself. */
export const DESCENT_ENTRIES = {
  edition: v.optional(
    v.picklist(DESCENT_EDITIONS, `must be ${DESCENT_EDITIONS.join(' or ')} in a Descent`),
    DESCENT_EDITIONS[0],
  ),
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
