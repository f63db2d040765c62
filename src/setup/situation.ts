import * as v from 'valibot';
import { checked, fields } from '../input/checked.ts';
import { HomemadeSchema } from '../quirks/schema.ts';
import { boardEntries } from './board.ts';
import { framed, frameEntries } from './frame.ts';
import { FOUNDING_POOL, placementSchema } from './pool.ts';
import { SeedSchema } from './seed.ts';
import type { Setup } from './setup.ts';

const SituationSchema = framed((frame) =>
  fields({
    ...frameEntries(frame),
    ...boardEntries(frame),
    /** Says what the board is for. The game does not read it. */
    about: v.optional(v.string()),
    seed: v.optional(SeedSchema, 'situation'),
    quirks: v.optional(placementSchema(frame), {}),
    homemade: v.optional(HomemadeSchema, []),
    weather: v.optional(v.boolean()),
  }),
);

/** The setup that a situation file describes. */
export function situationFrom(input: unknown, source = 'situation'): Setup {
  const {
    about: _,
    seed,
    edition,
    shape,
    quirks,
    homemade,
    rules,
    weather,
    ...board
  } = checked(SituationSchema, input, source);
  return {
    seed,
    edition,
    shape,
    rules: { ...rules, weather: weather ?? rules.weather },
    pool: FOUNDING_POOL,
    quirks,
    homemade,
    board,
  };
}
