import * as v from 'valibot';
import type { Placement } from '../../components/band-quirks.ts';
import type { Ruleset } from '../../components/ruleset.ts';
import { checked, fields } from '../input/checked.ts';
import { type Board, BoardSchema } from './board.ts';
import { FOUNDING_POOL, PlacementSchema, PoolSchema } from './pool.ts';
import { RulesetSchema } from './rules.ts';
import { SeedSchema } from './seed.ts';

/** Everything that decides a world before the player's first move. */
export interface Setup {
  readonly seed: string;
  readonly rules: Ruleset;
  /** The quirks that the seed deals from. */
  readonly pool: readonly string[];
  /** Quirks placed by hand, or null to let the seed deal them. */
  readonly quirks: Placement | null;
  /** An opening laid by hand, or null for the seed's own. */
  readonly board: Board | null;
}

/** A setup with the usual things left out. `rules` needs only the fields to change. */
export interface SetupOptions extends Partial<Omit<Setup, 'rules'>> {
  readonly seed: string;
  readonly rules?: Partial<Ruleset>;
}

export const SETUP_ENTRIES = {
  seed: SeedSchema,
  rules: v.optional(RulesetSchema, {}),
  pool: v.optional(PoolSchema, FOUNDING_POOL),
  quirks: v.optional(v.nullable(PlacementSchema), null),
  board: v.optional(v.nullable(BoardSchema), null),
};

const SetupSchema = fields(SETUP_ENTRIES);

export function setupFrom(options: SetupOptions, source = 'setup'): Setup {
  return checked(SetupSchema, options, source);
}
