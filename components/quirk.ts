import * as v from 'valibot';
import { checked, fields } from './bad-input.ts';
import { type Dial, schemaOf } from './dial.ts';
import { LAW_DIALS, type Laws, STANDARD_RULES } from './ruleset.ts';

/** For each law that a quirk bends: its new value, or a function from the old value to the new. */
export type Bends = { readonly [Name in keyof Laws]?: Laws[Name] | ((usual: Laws[Name]) => Laws[Name]) };

/** A quirk is itself the bitECS tag that a band entity carries. */
export interface Quirk {
  /** Lower-case, as `--quirks` and links spell it. */
  readonly name: string;
  /** One line, for the help page. */
  readonly law: string;
  /** One character, for the band's marker. */
  readonly glyph: string;
  readonly bends: Bends;
}

/** Types a quirk for the editor. It is checked when it is installed, where its file is known. */
export function defineQuirk(quirk: Quirk): Quirk {
  return quirk;
}

export const QUIRK_NAME = /^[a-z][a-z0-9-]{0,23}$/;

function bendOnce(bend: unknown, usual: number | boolean): unknown {
  return typeof bend === 'function' ? bend(usual) : bend;
}

/** A bend must turn the standard value into one that the dial can take. */
function bendSchema(dial: Dial): v.GenericSchema {
  const tryOut = v.rawTransform<unknown, unknown>(({ dataset, addIssue, NEVER }) => {
    try {
      return bendOnce(dataset.value, dial.standard);
    } catch (error) {
      addIssue({ message: `throws ${String(error)}` });
      return NEVER;
    }
  });
  return v.optional(v.pipe(v.unknown(), tryOut, schemaOf(dial)));
}

const QuirkSchema = fields({
  name: v.pipe(v.string(), v.regex(QUIRK_NAME, 'must be up to 24 lower-case letters, digits and dashes')),
  law: v.pipe(v.string(), v.regex(/^.{1,120}$/u, 'must be one line of up to 120 characters')),
  glyph: v.pipe(v.string(), v.graphemes(1, 'must be one character')),
  bends: v.pipe(
    fields(
      Object.fromEntries(Object.entries<Dial>(LAW_DIALS).map(([name, dial]) => [name, bendSchema(dial)])),
    ),
    v.check(
      (bent) => Object.entries(bent).some(([name, value]) => value !== STANDARD_RULES[name as keyof Laws]),
      'must change at least one law',
    ),
  ),
});

export function assertQuirk(quirk: unknown, file: string): asserts quirk is Quirk {
  checked(QuirkSchema, quirk, file);
}

export function bend(laws: Laws, quirk: Quirk | undefined): Laws {
  const bent: Record<string, unknown> = { ...laws };
  for (const [name, how] of Object.entries(quirk?.bends ?? {})) {
    bent[name] = bendOnce(how, laws[name as keyof Laws]);
  }
  return bent as Laws;
}
