import * as v from 'valibot';
import { type Action, SHOVE_STEPS } from '../../../components/action.ts';
import { ALIGNMENTS, type Place } from '../../../components/geometry.ts';
import { MOVES } from '../../../systems/moves/moves.ts';
import { called, wholeBetween } from '../input/checked.ts';
import { LIST_LIMIT } from '../input/json.ts';
import type { Frame } from './frame.ts';
import type { ModeMoves, Verbs } from './mode.ts';

/** Anything that a player can do in a run. An action is done to its world, and a mode's move replaces that world. */
export type Choice = Action | ModeMoves[keyof ModeMoves];

/** A choice, after the number of ticks that had passed when it was made. */
export type TimedAction = readonly [tick: number, ...Choice];

/** Over 130 hours at the standard pace. */
export const TICK_LIMIT = 1_000_000;
/** A board’s own actions and a player’s, both at this limit, still fit in one file. */
export const ACTION_LIMIT = LIST_LIMIT;

export const TickSchema = wholeBetween(0, TICK_LIMIT);
const TurnSchema = v.picklist([1, -1]);

/** Rounds a strength to exact fifths, so that 3 × 0.2, which is not quite 0.6, is accepted. */
const StrengthSchema = v.pipe(
  v.number(),
  v.check(
    (strength) => {
      const steps = Math.abs(strength) * SHOVE_STEPS;
      return Math.abs(steps - Math.round(steps)) < 1e-9 && steps > 0.5 && steps < SHOVE_STEPS + 0.5;
    },
    ({ received }) => `must be ±0.2, ±0.4, ±0.6, ±0.8 or ±1, not ${received}`,
  ),
  v.transform((strength) => Math.round(strength * SHOVE_STEPS) / SHOVE_STEPS),
);

type Sized = Pick<Frame, 'shape'>;

export function placeItems({
  shape,
}: Sized): [band: v.GenericSchema<number>, column: v.GenericSchema<number>] {
  return [
    called('band', wholeBetween(0, shape.bands - 1)),
    called('column', wholeBetween(0, shape.columns - 1)),
  ];
}

export function placeSchema(frame: Sized): v.GenericSchema<unknown, Place> {
  return v.strictTuple(placeItems(frame));
}

type Limits = Pick<Frame, 'shape' | 'rules'>;

function argumentsIn(frame: Limits): Verbs {
  const [band, column] = placeItems(frame);
  const { columns } = frame.shape;
  const steering: Verbs = frame.rules.turns
    ? { turn: [band, called('columns', wholeBetween(-columns, columns))] }
    : { shove: [band, called('strength', frame.rules.fineShoves ? StrengthSchema : TurnSchema)] };
  return {
    weave: [band, column, called('alignment', wholeBetween(0, ALIGNMENTS - 1))],
    comb: [band, column, called('turn', TurnSchema)],
    ...steering,
    lens: [band, column],
    resign: [],
  };
}

/** Picks the tuple by the verb, so that an error names the item at fault and not every tuple that failed. */
function actionAfter(verbs: Verbs, lead: v.GenericSchema[]): v.GenericSchema {
  const verb = v.picklist(Object.keys(verbs));
  const tuples = new Map<unknown, v.GenericSchema>(
    Object.entries(verbs).map(([name, rest]) => [name, v.strictTuple([...lead, verb, ...rest])]),
  );
  const verbAlone = v.tuple([...lead, verb]);
  return v.lazy((input) => {
    if (!Array.isArray(input)) return verbAlone;
    const lifts = input[lead.length] === 'lens' && input.length === lead.length + 1;
    return (!lifts && tuples.get(input[lead.length])) || verbAlone;
  });
}

export function actionSchema(frame: Limits): v.GenericSchema<unknown, Action> {
  return actionAfter(argumentsIn(frame), []) as v.GenericSchema<unknown, Action>;
}

export function isAction(choice: Choice): choice is Action {
  return Object.hasOwn(MOVES, choice[0]);
}

/** How many of a log's moves are its mode's own. The log may be unchecked, since the count decides how to check it. */
export function countModeMoves(log: readonly unknown[]): number {
  return log.filter((move) => Array.isArray(move) && !Object.hasOwn(MOVES, move[1])).length;
}

/** What may be chosen after so many of the mode's own moves. */
function verbsAfter({ edition, shape, rules, mode }: Frame, moves: number): Verbs {
  const stage = mode.course?.stage(edition, moves) ?? { shape, verbs: {} };
  return { ...argumentsIn({ rules, shape: stage.shape }), ...stage.verbs };
}

export function choiceSchema(frame: Frame, modeMoves: number): v.GenericSchema<unknown, Choice> {
  return actionAfter(verbsAfter(frame, modeMoves), []) as v.GenericSchema<unknown, Choice>;
}

export function timedActionsSchema(frame: Frame): v.GenericSchema<unknown, TimedAction[]> {
  // Each move is checked against the world that the moves before it lead to.
  const moves = v.lazy(() => {
    const schemas: v.GenericSchema[] = [];
    let stage = 0;
    return v.array(
      v.lazy((move) => {
        schemas[stage] ??= actionAfter(verbsAfter(frame, stage), [TickSchema]);
        const schema = schemas[stage];
        stage += countModeMoves([move]);
        return schema;
      }),
    );
  });
  return v.pipe(
    v.unknown(),
    v.check(
      (list) => !Array.isArray(list) || list.length <= ACTION_LIMIT,
      `has over ${ACTION_LIMIT} actions`,
    ),
    v.config(moves, { abortEarly: true }),
  ) as v.GenericSchema<unknown, TimedAction[]>;
}

export function untimed([, ...action]: TimedAction): Action {
  return action as Action;
}

/** Whether no two of these, which each start with a band and a column, are on one cell. */
export function allApart(riders: readonly (readonly number[])[]): boolean {
  return new Set(riders.map(([band, column]) => `${band},${column}`)).size === riders.length;
}
