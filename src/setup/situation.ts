import * as v from 'valibot';
import { checked, fields } from '../input/checked.ts';
import { BOARD_ENTRIES } from './board.ts';
import { FOUNDING_POOL, PlacementSchema } from './pool.ts';
import { RulesetSchema } from './rules.ts';
import { SeedSchema } from './seed.ts';
import type { Setup } from './setup.ts';

const SituationSchema = fields({
  ...BOARD_ENTRIES,
  /** Says what the board is for. The game does not read it. */
  about: v.optional(v.string()),
  seed: v.optional(SeedSchema, 'situation'),
  quirks: v.optional(PlacementSchema, {}),
  rules: v.optional(RulesetSchema, {}),
  weather: v.optional(v.boolean()),
});

/** The setup that a situation file describes. */
export function situationFrom(input: unknown, source = 'situation'): Setup {
  const { about: _, seed, quirks, rules, weather, ...board } = checked(SituationSchema, input, source);
  return { seed, rules: { ...rules, weather: weather ?? rules.weather }, pool: FOUNDING_POOL, quirks, board };
}
