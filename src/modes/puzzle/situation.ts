import * as v from 'valibot';
import { checked, fields } from '../../engine/input/checked.ts';
import { hasField } from '../../engine/input/json.ts';
import { HomemadeSchema } from '../../engine/quirks/schema.ts';
import { type Board, boardEntries } from '../../engine/setup/board.ts';
import { CLOUD_WEATHER } from '../../engine/setup/clouds.ts';
import { framed, frameEntries } from '../../engine/setup/frame.ts';
import { modeFieldNames } from '../../engine/setup/mode.ts';
import { FOUNDING_POOL, placementSchema } from '../../engine/setup/pool.ts';
import { SeedSchema } from '../../engine/setup/seed.ts';
import type { Setup, SetupOptions } from '../../engine/setup/setup.ts';
import type { Puzzle } from './goal.ts';
import { puzzleEntries } from './schema.ts';

/** A board, the rules that it is played under and perhaps a puzzle, side by side as a file has them. */
export interface Situation
  extends Partial<Omit<Board, 'puzzle'> & Puzzle>,
    Partial<Pick<SetupOptions, 'seed' | 'edition' | 'shape' | 'rules' | 'quirks' | 'homemade'>> {
  readonly cells: Board['cells'];
  readonly weather?: boolean | 'clouds';
  /** Says what the board is for. The game does not read it. */
  readonly about?: string;
}

const PUZZLE_FIELDS = ['title', 'text', 'hint', 'goal', 'limit', 'par', 'solution'];
/** What a run's state has and a situation lacks. Without them, what `sim --json` prints is a situation. */
const STATE_FIELDS = 'tick outcome hash earned held frozen stats voices rings standing refused'.split(' ');

const SituationSchema = framed((frame) => {
  const { goal, ...puzzle } = puzzleEntries(frame);
  return v.pipe(
    fields({
      ...frameEntries(frame),
      ...boardEntries(frame),
      ...puzzle,
      goal: v.exactOptional(goal),
      about: v.optional(v.string()),
      seed: v.optional(SeedSchema, 'situation'),
      quirks: v.optional(placementSchema(frame), {}),
      homemade: v.optional(HomemadeSchema, []),
      weather: v.optional(v.boolean('must be true, false or "clouds"')),
    }),
    v.check(
      ({ goal, limit, par, solution }) => Boolean(goal || !(limit || par || solution)),
      '"goal" is missing, and a "limit", "par" or "solution" needs one',
    ),
  );
});

/** The setup that a situation file describes. */
export function situationFrom(input: unknown, source = 'situation'): Setup {
  const bare = hasField(input, 'hash')
    ? without(withClockReset(input), [...STATE_FIELDS, ...modeFieldNames()])
    : input;
  const situation = checked(SituationSchema, withCloudRules(bare), source);
  const { about: _, seed, edition, shape, quirks, homemade, rules, weather, ...rest } = situation;
  const board = without(rest, PUZZLE_FIELDS) as Board;
  return {
    seed,
    edition,
    shape,
    rules: { ...rules, weather: weather ?? rules.weather },
    pool: FOUNDING_POOL,
    quirks,
    homemade,
    board: rest.goal ? { ...board, puzzle: without(rest, Object.keys(board)) as Puzzle } : board,
  };
}

/** A situation starts at tick 0, so a state's springs and nightfall are brought forward. What is malformed is left for the schema. */
function withClockReset(state: object): object {
  const { tick, springs, rules } = state as Record<string, unknown>;
  if (typeof tick !== 'number') return state;
  const earlier = (time: unknown, least = 0): unknown =>
    typeof time === 'number' ? Math.max(least, time - tick) : time;
  return {
    ...state,
    ...(Array.isArray(springs) && {
      springs: springs.map((spring) => ({
        ...spring,
        from: earlier(spring?.from),
        until: earlier(spring?.until),
      })),
    }),
    // At 0 the light would never fail.
    ...(hasField(rules, 'nightfall') &&
      rules.nightfall !== 0 && { rules: { ...rules, nightfall: earlier(rules.nightfall, 1) } }),
  };
}

function without(object: object, names: readonly string[]): object {
  return Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));
}

/** Expands `"weather": "clouds"` into its dials. The situation's own rules override them. */
function withCloudRules(input: unknown): unknown {
  if (!hasField(input, 'weather') || input.weather !== 'clouds') return input;
  const own = hasField(input, 'rules') ? input.rules : {};
  // Rules that are no object are left for the schema to refuse.
  return { ...input, weather: true, rules: own?.constructor === Object ? { ...CLOUD_WEATHER, ...own } : own };
}
