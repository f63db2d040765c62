import * as v from 'valibot';
import { checked, fields } from '../src/input/checked.ts';
import { schemaOf } from '../src/setup/rules.ts';
import { quoted } from './bad-input.ts';
import type { Dial } from './dial.ts';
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

/** Turns a bend into the value that it makes of `usual`. */
function applied(usual: number | boolean): v.GenericSchema {
  const tryOut = v.rawTransform<unknown, unknown>(({ dataset: { value }, addIssue, NEVER }) => {
    try {
      return typeof value === 'function' ? value(usual) : value;
    } catch (error) {
      addIssue({ message: `throws ${quoted(String(error))}` });
      return NEVER;
    }
  });
  return v.pipe(v.unknown(), tryOut);
}

/** A bend must turn the standard value into one that the dial can take. */
function bendSchema(dial: Dial): v.GenericSchema {
  return v.exactOptional(v.pipe(applied(dial.standard), schemaOf(dial)));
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
  if (!quirk) return bent as Laws;
  for (const name of Object.keys(quirk.bends) as (keyof Laws)[]) {
    const source = `the quirk ${quoted(quirk.name)}, where ${name} is ${laws[name]}`;
    const schema = v.pipe(applied(laws[name]), heldTo(LAW_DIALS[name]));
    bent[name] = checked(v.object({ [name]: schema }), quirk.bends, source)[name];
  }
  return bent as Laws;
}

/** Other rules, or a neighbour's quirk, can carry a bend past its dial's end. The systems are safe only within it. */
function heldTo(dial: Dial): v.GenericSchema {
  if (dial.kind === 'switch') return v.boolean();
  const hold = (value: number): number =>
    Math.max(dial.min, Math.min(dial.max, dial.kind === 'count' ? Math.round(value) : value));
  return v.pipe(v.number(), v.transform(hold));
}
