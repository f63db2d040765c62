import * as v from 'valibot';
import { type Action, SHOVE_STEPS } from '../../components/action.ts';
import { ALIGNMENTS, type Place } from '../../components/geometry.ts';
import { OFFERED } from '../descent/offers.ts';
import { countPicks } from '../descent/progress.ts';
import { STAGES, shapeAfter } from '../descent/stages.ts';
import { called, wholeBetween } from '../input/checked.ts';
import type { Frame } from '../setup/frame.ts';

/** Between two tunnels of a Descent: lays one of the quirks on offer on a band of the next, and falls into it. */
export type QuirkPick = readonly ['pick', band: number, offer: number];

/** Anything that a player can do in a run. An action is done to its world, and a pick replaces that. */
export type Choice = Action | QuirkPick;

/** A choice, after the number of ticks that had passed when it was made. */
export type TimedAction = readonly [tick: number, ...Choice];

/** Over 130 hours at the standard pace. */
export const TICK_LIMIT = 1_000_000;
/** A board’s own actions and a player’s, both at this limit, still fit in one file. */
export const ACTION_LIMIT = 500_000;

export const TickSchema = wholeBetween(0, TICK_LIMIT);
const TurnSchema = v.picklist([1, -1]);

/** Takes 3 × 0.2, which is not quite 0.6, as the three fifths that were meant. */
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

function argumentsIn(frame: Frame): Record<Action[0], v.GenericSchema[]> {
  const [band, column] = placeItems(frame);
  return {
    weave: [band, column, called('alignment', wholeBetween(0, ALIGNMENTS - 1))],
    comb: [band, column, called('turn', TurnSchema)],
    shove: [band, called('strength', frame.rules.fineShoves ? StrengthSchema : TurnSchema)],
    lens: [band, column],
    resign: [],
  };
}

/** Picks the tuple by the verb, so that an error names the item at fault and not every tuple that failed. */
function actionAfter(verbs: Record<string, v.GenericSchema[]>, lead: v.GenericSchema[]): v.GenericSchema {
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

export function actionSchema(frame: Frame): v.GenericSchema<unknown, Action> {
  return actionAfter(argumentsIn(frame), []) as v.GenericSchema<unknown, Action>;
}

/** What may be chosen in a Descent after so many picks. */
function descentArguments(frame: Frame, picks: number): Record<string, v.GenericSchema[]> {
  const [band] = placeItems({ shape: shapeAfter(picks + 1) });
  return {
    ...argumentsIn({ ...frame, shape: shapeAfter(picks) }),
    ...(picks < STAGES.length - 1 && { pick: [band, called('offer', wholeBetween(0, OFFERED - 1))] }),
  };
}

export function choiceSchema(frame: Frame, picks: number): v.GenericSchema<unknown, Choice> {
  const verbs = frame.descent ? descentArguments(frame, picks) : argumentsIn(frame);
  return actionAfter(verbs, []) as v.GenericSchema<unknown, Choice>;
}

/** Each move of a Descent is held to the tunnel that the picks before it lead to. */
function descentMovesSchema(frame: Frame): v.GenericSchema {
  const schemas = STAGES.map((_, picks) => actionAfter(descentArguments(frame, picks), [TickSchema]));
  return v.lazy(() => {
    let picks = 0;
    const next = (move: unknown): v.GenericSchema => {
      const schema = schemas[picks];
      picks += countPicks([move]);
      return schema;
    };
    return v.array(v.lazy(next));
  });
}

export function timedActionsSchema(frame: Frame): v.GenericSchema<unknown, TimedAction[]> {
  const moves = frame.descent
    ? descentMovesSchema(frame)
    : v.array(actionAfter(argumentsIn(frame), [TickSchema]));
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
