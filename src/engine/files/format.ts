import { BadInput } from '../../../components/bad-input.ts';
import { STANDARD_SHAPE } from '../../../components/geometry.ts';
import { STANDARD_RULES } from '../../../components/ruleset.ts';
import { CLASSIC } from '../editions/editions.ts';
import { hasField } from '../input/json.ts';

export const FORMAT = 3;

type Saved = Record<string, unknown>;

/** From each released format to the next. They serve runs, links to runs and reports alike. */
const MIGRATIONS: Record<number, (old: Saved) => Saved> = {
  // Format 1 knew only Classic at 7×48, and kept no note of what its quirks bent.
  1: (old) => ({
    edition: CLASSIC,
    shape: STANDARD_SHAPE,
    homemade: [],
    bends: {},
    ...old,
    rules: old.rules?.constructor === Object ? { ...STANDARD_RULES, ...old.rules } : old.rules,
    format: 2,
  }),
  // Format 3 only adds: the third edition's dials, turns and springs, and two labels.
  2: (old) => ({ ...old, format: 3 }),
};

/** Brings what a release wrote up to today's format, and leaves anything else as it is. Its seal still holds. */
export function migrated<Input>(input: Input): Input {
  const migrate = hasField(input, 'format') && typeof input.format === 'number' && MIGRATIONS[input.format];
  return migrate ? migrated(migrate(input) as Input) : input;
}

/** Whether the input looks like a run, valid or not, and not like another kind of file. */
export function looksLikeRun(input: unknown): boolean {
  return hasField(input, 'format') || hasField(input, 'snapshot');
}

/**
 * Migrates a run, or refuses one from a later release. Call it before a schema, which would only report an unknown
 * field.
 */
export function inCurrentFormat(input: unknown, source: string): unknown {
  if (!looksLikeRun(input)) throw new BadInput(`${source}: is not a recorded run (it has no "format")`);
  if (hasField(input, 'format') && typeof input.format === 'number' && input.format > FORMAT) {
    throw new BadInput(
      `${source}: is in format ${input.format}, from a later release of OCTAVE; this one reads up to format ${FORMAT}`,
    );
  }
  return migrated(input);
}
