import * as v from 'valibot';
import type { Action } from '../../components/action.ts';
import { ALIGNMENTS, BANDS, COLUMNS } from '../../components/fixed-geometry.ts';
import { wholeBetween } from '../input/checked.ts';

/** An action, after the number of ticks that had passed when it was made. */
export type TimedAction = readonly [tick: number, ...Action];

/** Over 130 hours at the standard pace. */
export const TICK_LIMIT = 1_000_000;
/** A board’s own actions and a player’s, both at this limit, still fit in one file. */
export const ACTION_LIMIT = 500_000;

export const BandSchema = wholeBetween(0, BANDS - 1);
export const ColumnSchema = wholeBetween(0, COLUMNS - 1);
export const TickSchema = wholeBetween(0, TICK_LIMIT);
const TurnSchema = v.picklist([1, -1]);

const ARGUMENTS: Record<Action[0], v.GenericSchema[]> = {
  weave: [BandSchema, ColumnSchema, wholeBetween(0, ALIGNMENTS - 1)],
  comb: [BandSchema, ColumnSchema, TurnSchema],
  shove: [BandSchema, TurnSchema],
  lens: [BandSchema, ColumnSchema],
  resign: [],
};

/** Picks the shape by the verb, so that an error names the item at fault and not every shape that failed. */
function actionAfter(lead: v.GenericSchema[]): v.GenericSchema {
  const verb = v.picklist(Object.keys(ARGUMENTS));
  const shapes = new Map<unknown, v.GenericSchema>(
    Object.entries(ARGUMENTS).map(([name, rest]) => [name, v.strictTuple([...lead, verb, ...rest])]),
  );
  const verbAlone = v.tuple([...lead, verb]);
  return v.lazy((input) => {
    if (!Array.isArray(input)) return verbAlone;
    const lifts = input[lead.length] === 'lens' && input.length === lead.length + 1;
    return (!lifts && shapes.get(input[lead.length])) || verbAlone;
  });
}

export const ActionSchema = actionAfter([]) as v.GenericSchema<unknown, Action>;

export const TimedActionsSchema = v.pipe(
  v.unknown(),
  v.check((list) => !Array.isArray(list) || list.length <= ACTION_LIMIT, `has over ${ACTION_LIMIT} actions`),
  v.config(v.array(actionAfter([TickSchema])), { abortEarly: true }),
) as v.GenericSchema<unknown, TimedAction[]>;

export function untimed([, ...action]: TimedAction): Action {
  return action;
}
