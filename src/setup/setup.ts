import * as v from 'valibot';
import type { Placement } from '../../components/band-quirks.ts';
import type { Shape } from '../../components/geometry.ts';
import type { Ruleset } from '../../components/ruleset.ts';
import type { Premise } from '../../components/world.ts';
import { checked, fields } from '../input/checked.ts';
import { HomemadeSchema } from '../quirks/schema.ts';
import { type Board, boardSchema } from './board.ts';
import { type Frame, framed, frameEntries } from './frame.ts';
import { FOUNDING_POOL, PoolSchema, placementSchema } from './pool.ts';
import { SeedSchema } from './seed.ts';

/** Everything that decides a world before the player's first move. */
export interface Setup extends Premise {
  /** The quirks that the seed deals from. */
  readonly pool: readonly string[];
  /** Quirks placed by hand, or null to let the seed deal them. */
  readonly quirks: Placement | null;
  /** An opening laid by hand, or null for the seed's own. */
  readonly board: Board | null;
}

/** A setup with the usual things left out. `rules` needs only the dials that differ from the edition's. */
export interface SetupOptions extends Partial<Omit<Setup, 'rules' | 'shape'>> {
  readonly seed: string;
  readonly shape?: Partial<Shape>;
  readonly rules?: Partial<Ruleset>;
}

export function setupEntries(frame: Frame) {
  return {
    seed: SeedSchema,
    ...frameEntries(frame),
    pool: v.optional(PoolSchema, FOUNDING_POOL),
    quirks: v.optional(v.nullable(placementSchema(frame)), null),
    homemade: v.optional(HomemadeSchema, []),
    board: v.optional(v.nullable(boardSchema(frame)), null),
  };
}

const SetupSchema = framed((frame) => fields(setupEntries(frame)));

export function setupFrom(options: SetupOptions, source = 'setup'): Setup {
  return checked(SetupSchema, options, source);
}

/** Just the setup, out of anything that holds one. */
export function setupOf({ seed, edition, shape, rules, pool, quirks, homemade, board }: Setup): Setup {
  return { seed, edition, shape, rules, pool, quirks, homemade, board };
}
