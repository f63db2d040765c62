import * as v from 'valibot';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { didYouMean } from './suggest.ts';

/** Checks `input` against `schema`, or throws a BadInput that names `source`, the field and the fault. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  source: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortPipeEarly: true, message: describe });
  if (result.success) return result.output;
  // A misspelt field also leaves one missing, and the misspelling is the cause.
  const issue = result.issues.find(isUnknownField) ?? result.issues[0];
  const field = v.getDotPath(issue);
  throw new BadInput(`${source}: ${field ? `${quoted(field)} ` : ''}${issue.message}`);
}

function isUnknownField(issue: v.BaseIssue<unknown>): boolean {
  return issue.type === 'strict_object' && issue.expected === 'never';
}

const KINDS: Record<string, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  Array: 'a list',
  Object: 'an object',
};

function describe(issue: v.BaseIssue<unknown>): string {
  if (isUnknownField(issue)) return 'is not a known field';
  if (issue.input === undefined) return 'is missing';
  if (issue.expected === 'never') return 'is one item too many';
  const got = typeof issue.input === 'string' ? quoted(issue.input) : issue.received;
  if (issue.type.endsWith('integer')) return `must be a whole number, not ${got}`;
  if (issue.type.endsWith('length')) return `must have length ${issue.expected}, not ${issue.received}`;
  if (!issue.expected) return `cannot be ${got}`;
  return `must be ${KINDS[issue.expected] ?? issue.expected}, not ${got}`;
}

/** Names a list's item in its errors, which would otherwise give only its index. */
export function called<Schema extends v.GenericSchema>(name: string, schema: Schema): Schema {
  return v.config(schema, { message: (issue) => `${describe(issue)} (the ${name})` });
}

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeBetween(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(between(min, max), v.integer());
}

/** An object with these fields and no others. Valibot alone would take a list for one. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  return v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input), 'must be an object, not a list'),
    v.strictObject(entries, (issue) => {
      return (
        describe(issue) + (isUnknownField(issue) ? didYouMean(String(issue.input), Object.keys(entries)) : '')
      );
    }),
  );
}
