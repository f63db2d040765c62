import * as v from 'valibot';
import { between, fields, wholeBetween } from '../../engine/input/checked.ts';
import { ACTION_LIMIT, placeItems, placeSchema, timedActionsSchema } from '../../engine/setup/action.ts';
import type { Frame } from '../../engine/setup/frame.ts';
import { type Clause, type Costs, type Goal, PUZZLE_TICKS, type Puzzle } from './goal.ts';
import { MEASURES, type MeasureName } from './measures.ts';

export const TEXT_LIMITS = { title: 40, text: 160, hint: 200, say: 60 };
export const MOST_CLAUSES = 6;

function lineSchema(name: keyof typeof TEXT_LIMITS): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.string(),
    v.trim(),
    v.maxLength(TEXT_LIMITS[name], `is longer than ${TEXT_LIMITS[name]} characters`),
    v.check((text) => !/\p{Cc}/u.test(text), 'must be one line'),
  );
}

const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];
const BoundSchema = v.exactOptional(between(0, 1e9));

function clauseSchema(frame: Frame): v.GenericSchema<unknown, Clause> {
  const [band, column] = placeItems(frame);
  const rule = (holds: (clause: Clause) => boolean, fault: string) => v.check<Clause, string>(holds, fault);
  return v.pipe(
    fields({
      of: v.picklist(MEASURE_NAMES, `must be one of ${MEASURE_NAMES.join(', ')}`),
      least: BoundSchema,
      most: BoundSchema,
      band: v.exactOptional(band),
      column: v.exactOptional(column),
      length: v.exactOptional(wholeBetween(1, frame.shape.columns)),
      to: v.exactOptional(placeSchema(frame)),
      say: v.exactOptional(lineSchema('say')),
    }) as v.GenericSchema<unknown, Clause>,
    rule((clause) => 'least' in clause || 'most' in clause, 'needs "least" or "most"'),
    rule(({ least = 0, most = least }) => least <= most, 'has "least" above "most"'),
    rule((clause) => 'band' in clause || !('column' in clause), 'has a "column" and no "band"'),
    rule((clause) => 'column' in clause || !('length' in clause), 'has a "length" and no "column"'),
    rule((clause) => MEASURES[clause.of].scope !== 'none' || !('band' in clause), 'takes no "band"'),
    rule((clause) => MEASURES[clause.of].scope !== 'band' || !('column' in clause), 'takes no "column"'),
    rule((clause) => clause.of === 'joined' || !('to' in clause), 'takes no "to"'),
    rule(
      (clause) => clause.of !== 'joined' || ('column' in clause && 'to' in clause),
      'needs "band", "column" and "to"',
    ),
  );
}

function goalSchema(frame: Frame): v.GenericSchema<unknown, Goal> {
  const clauses = v.pipe(
    v.array(clauseSchema(frame)),
    v.maxLength(MOST_CLAUSES, `has over ${MOST_CLAUSES} clauses`),
  );
  return fields({
    reach: v.pipe(clauses, v.nonEmpty('is empty')),
    hold: v.exactOptional(wholeBetween(0, PUZZLE_TICKS)),
    keep: v.exactOptional(clauses),
  });
}

export const CostsSchema: v.GenericSchema<unknown, Costs> = fields({
  ticks: wholeBetween(0, PUZZLE_TICKS),
  thread: wholeBetween(0, Number.MAX_SAFE_INTEGER),
  shoves: wholeBetween(0, ACTION_LIMIT),
});

export function puzzleEntries(frame: Frame) {
  return {
    title: v.exactOptional(lineSchema('title')),
    text: v.exactOptional(lineSchema('text')),
    hint: v.exactOptional(lineSchema('hint')),
    goal: goalSchema(frame),
    limit: v.exactOptional(wholeBetween(1, PUZZLE_TICKS)),
    par: v.exactOptional(CostsSchema),
    solution: v.exactOptional(timedActionsSchema(frame)),
  };
}

export function puzzleSchema(frame: Frame): v.GenericSchema<unknown, Puzzle> {
  return fields(puzzleEntries(frame));
}
