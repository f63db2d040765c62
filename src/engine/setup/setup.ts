import * as v from 'valibot';
import { BadInput } from '../../../components/bad-input.ts';
import type { Placement } from '../../../components/band-quirks.ts';
import type { Shape } from '../../../components/geometry.ts';
import { type QuirkSettings, quirkDials } from '../../../components/quirk-dials.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import type { WorldConfig } from '../../../components/world.ts';
import { type Edition, LATEST } from '../editions/editions.ts';
import { checked, fields } from '../input/checked.ts';
import { hasField } from '../input/json.ts';
import { HomemadeSchema } from '../quirks/schema.ts';
import { type Board, boardSchema } from './board.ts';
import { type Frame, framed, frameEntries } from './frame.ts';
import { type ModeOptions, type ModeSetup, modeEntries, modeFieldNames, modeFieldsOf } from './mode.ts';
import { FOUNDING_POOL, PoolSchema, placementSchema } from './pool.ts';
import { SeedSchema } from './seed.ts';

/** Everything that decides a world before the player's first move. */
export interface Setup extends WorldConfig, ModeSetup {
  readonly edition: Edition;
  /** The quirks that the seed deals from. */
  readonly pool: readonly string[];
  /** Quirks placed by hand, or null to let the seed deal them. */
  readonly quirks: Placement | null;
  /** An opening laid by hand, or null for the seed's own. */
  readonly board: Board | null;
}

/** A setup with the usual things left out. `rules` needs only the dials that differ from the edition's. */
export interface SetupOptions
  extends Partial<Omit<Setup, keyof ModeOptions | 'rules' | 'shape'>>,
    ModeOptions {
  readonly seed: string;
  readonly shape?: Partial<Shape>;
  readonly rules?: Partial<Ruleset> & QuirkSettings;
}

export function setupEntries(frame: Frame) {
  return {
    seed: SeedSchema,
    ...frameEntries(frame),
    pool: v.optional(PoolSchema, FOUNDING_POOL),
    quirks: v.optional(v.nullable(placementSchema(frame)), null),
    homemade: v.optional(HomemadeSchema, []),
    board: v.optional(v.nullable(boardSchema(frame)), null),
    ...modeEntries(frame),
  };
}

const SetupSchema = framed((frame) => fields(setupEntries(frame)));

/** The setup of a new game, in the latest edition unless the options name one. For stored input, see `impliedEdition`. */
export function setupFrom(options: SetupOptions, source = 'setup'): Setup {
  const modes = modeFieldNames().filter((name) => hasField(options, name) && options[name]);
  if (modes.length > 1)
    throw new BadInput(
      `${source}: a run has one mode, so it cannot have both "${modes[0]}" and "${modes[1]}"`,
    );
  const setup = checked(SetupSchema, normalized(options), source);
  // A quirk's dial at its standard is left out, so that one world has one hash and one link.
  for (const [name, { standard }] of Object.entries(quirkDials()))
    if (Reflect.get(setup.rules, name) === standard) Reflect.deleteProperty(setup.rules, name);
  return setup;
}

/** Fills in the edition, and drops the field of any mode that the options switch off with `false`. */
function normalized(options: SetupOptions): unknown {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) return options;
  const names = modeFieldNames();
  const given = Object.entries(options).filter(
    ([name, value]) => value !== undefined && !(value === false && names.includes(name)),
  );
  return { edition: LATEST, ...Object.fromEntries(given) };
}

/** Picks the setup's fields out of a larger object, such as a recording. */
export function setupOf(holder: Setup): Setup {
  const { seed, edition, shape, rules, pool, quirks, homemade, board } = holder;
  return { seed, edition, shape, rules, pool, quirks, homemade, board, ...modeFieldsOf(holder) };
}
