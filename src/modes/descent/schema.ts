import * as v from 'valibot';
import { isSameShape, type Shape, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { called, fields, wholeBetween } from '../../engine/input/checked.ts';
import { placeItems } from '../../engine/setup/action.ts';
import type { Frame } from '../../engine/setup/frame.ts';
import { PoolSchema } from '../../engine/setup/pool.ts';
import { ShapeSchema } from '../../engine/setup/shape.ts';
import { DESCENT_EDITIONS, descentOf } from './editions.ts';
import { OFFERED } from './offers.ts';
import { LIGHTS, type Light } from './third.ts';

export interface Descent {
  /** The quirks that the seed deals each fall's offers from. */
  readonly offers: readonly string[];
  /** From the third edition on. */
  readonly light?: Light;
}

export const LIGHT_NAMES = Object.keys(LIGHTS) as Light[];

export const LightSchema = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(LIGHT_NAMES));

/** What follows "pick", on the way to a tunnel of this shape. */
export function pickItems(shape: Shape, ways: number): v.GenericSchema[] {
  const [band] = placeItems({ shape });
  const way = v.optional(called('way', wholeBetween(0, ways - 1)), 0);
  return [band, called('offer', wholeBetween(0, OFFERED - 1)), ...(ways > 1 ? [way] : [])];
}

/** `true` stands for the edition's usual Descent. */
export function descentSchema(frame: Frame): v.GenericSchema<unknown, Descent> {
  const { shapes, offers, lit } = descentOf(frame);
  // A picked quirk is never offered again, and the last pick still needs a full offer.
  const fewest = OFFERED + shapes.length - 2;
  const enough = v.pipe(
    PoolSchema,
    v.check((names) => names.length >= fewest, `must name at least ${fewest} quirks`),
  );
  return v.pipe(
    v.unknown(),
    v.transform((input) => (input === true ? {} : input)),
    fields({
      offers: v.optional(enough, offers),
      light: lit ? v.optional(LightSchema, 'standard') : v.optional(v.never('cannot be chosen in edition 2')),
    }),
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
