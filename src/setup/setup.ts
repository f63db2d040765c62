import * as v from 'valibot';
import type { Placement } from '../../components/band-quirks.ts';
import type { Shape } from '../../components/geometry.ts';
import type { Ruleset } from '../../components/ruleset.ts';
import type { Premise } from '../../components/world.ts';
import { checked, fields } from '../input/checked.ts';
import { HomemadeSchema } from '../quirks/schema.ts';
import { type Board, boardSchema } from './board.ts';
import { DESCENT_ENTRIES, type Descent, DescentSchema } from './descent.ts';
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
  /** Only in a Descent. Its tunnels take `rules` as their start, and deal their own quirks from `pool`. */
  readonly descent?: Descent;
}

/** A setup with the usual things left out. `rules` needs only the dials that differ from the edition's. */
export interface SetupOptions extends Partial<Omit<Setup, 'rules' | 'shape' | 'descent'>> {
  readonly seed: string;
  readonly shape?: Partial<Shape>;
  readonly rules?: Partial<Ruleset>;
  readonly descent?: boolean | Partial<Descent>;
}

export function setupEntries(frame: Frame) {
  const entries = {
    seed: SeedSchema,
    ...frameEntries(frame),
    pool: v.optional(PoolSchema, FOUNDING_POOL),
    quirks: v.optional(v.nullable(placementSchema(frame)), null),
    homemade: v.optional(HomemadeSchema, []),
    board: v.optional(v.nullable(boardSchema(frame)), null),
    descent: v.exactOptional(DescentSchema),
  };
  return frame.descent ? { ...entries, ...DESCENT_ENTRIES } : entries;
}

/** Options may also say that a run is no Descent. A setup says so by leaving the field out. */
const SetupSchema = framed((frame) =>
  fields({ ...setupEntries(frame), descent: frame.descent ? DescentSchema : v.optional(v.literal(false)) }),
);

export function setupFrom(options: SetupOptions, source = 'setup'): Setup {
  const { descent, ...setup } = checked(SetupSchema, options, source);
  return descent ? { ...setup, descent } : setup;
}

/** Just the setup, out of anything that holds one. */
export function setupOf(holder: Setup): Setup {
  const { seed, edition, shape, rules, pool, quirks, homemade, board, descent } = holder;
  return { seed, edition, shape, rules, pool, quirks, homemade, board, ...(descent && { descent }) };
}
