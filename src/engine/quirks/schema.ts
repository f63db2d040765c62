import * as v from 'valibot';
import { applied } from '../../../components/bend.ts';
import type { Dial } from '../../../components/dial.ts';
import { CORE_FIELDS } from '../../../components/fields.ts';
import { NEWS_KINDS } from '../../../components/news.ts';
import { acts, type DialsOf, type HomemadeQuirk, QUIRK_NAME, type Quirk } from '../../../components/quirk.ts';
import { dialsOf } from '../../../components/quirk-dials.ts';
import { LAW_DIALS, type Laws, STANDARD_RULES } from '../../../components/ruleset.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { checked, fields } from '../input/checked.ts';
import { schemaOf } from '../input/rules.ts';
import { didYouMean } from '../input/suggest.ts';

/** A value for any of the laws, each checked by `schemaFor` its dial. */
function lawsSchema(schemaFor: (dial: Dial) => v.GenericSchema): v.GenericSchema<unknown, Partial<Laws>> {
  const entries = Object.entries<Dial>(LAW_DIALS).map(([name, dial]) => [
    name,
    v.exactOptional(schemaFor(dial)),
  ]);
  return fields(Object.fromEntries(entries));
}

export const BentLawsSchema = lawsSchema(schemaOf);

/** A bend must turn the standard value into one that the dial can take. */
function bendSchema(dial: Dial, dials: DialsOf): v.GenericSchema {
  const tryOut = v.rawTransform<unknown, unknown>(({ dataset: { value }, addIssue }) =>
    applied(value, dial.standard, dials, (message) => addIssue({ message })),
  );
  return v.pipe(v.unknown(), tryOut, schemaOf(dial));
}

/** Where the browser cannot tell what is one character, any short text passes. */
function isOneCharacter(text: string): boolean {
  // A segmenter loads its tables slowly, which the built-in glyphs need not wait for.
  if (text.length === 1) return true;
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].length === 1 : /^.{1,16}$/su.test(text);
}

const GlyphSchema = v.pipe(v.string(), v.check(isOneCharacter, 'must be one character'));
const LineSchema = v.pipe(v.string(), v.regex(/^.{1,120}$/u, 'must be one line of up to 120 characters'));

const TITLE = {
  name: v.pipe(v.string(), v.regex(QUIRK_NAME, 'must be up to 24 lower-case letters, digits and dashes')),
  law: LineSchema,
  glyph: GlyphSchema,
};

export const KeySchema = v.pipe(
  v.string(),
  v.regex(/^[a-z]\w{0,23}$/, 'must be up to 24 letters and digits'),
);
export const VersionSchema = v.pipe(v.string(), v.regex(/^.{1,24}$/u, 'must be up to 24 characters'));
const FiniteSchema = v.pipe(v.number(), v.finite());

function numberDialSchema<Kind extends string>(kind: Kind, value: v.GenericSchema<number>) {
  return v.strictObject({
    kind: v.literal(kind),
    standard: value,
    min: value,
    max: value,
    about: LineSchema,
  });
}

const DialSchema = v.pipe(
  v.variant('kind', [
    numberDialSchema('amount', FiniteSchema),
    numberDialSchema('count', v.pipe(v.number(), v.integer())),
    v.strictObject({ kind: v.literal('switch'), standard: v.boolean(), about: LineSchema }),
  ]),
  v.check(
    (dial) => dial.kind === 'switch' || (dial.min <= dial.standard && dial.standard <= dial.max),
    'must have its "standard" between "min" and "max"',
  ),
);

const SHOWN = {
  colour: v.exactOptional(
    v.pipe(v.string(), v.regex(/^#([\da-f]{3}){1,2}$/i, 'must be a colour like "#ff8800"')),
  ),
  min: v.exactOptional(v.number()),
};

const ShowSchema = v.pipe(
  v.variant('as', [
    v.strictObject({ as: v.literal('tint'), ...SHOWN, max: v.exactOptional(FiniteSchema) }),
    v.strictObject({ as: v.literal('mark'), ...SHOWN, glyph: v.exactOptional(GlyphSchema) }),
    v.strictObject({ as: v.literal('number'), ...SHOWN }),
  ]),
  v.check(
    (show) => show.as !== 'tint' || (Number.isFinite(show.min ?? 0) && (show.min ?? 0) < (show.max ?? 1)),
    'must have a finite "min" below its "max"',
  ),
);

/** So that a save of the largest tunnel stays within the limit on the values in a file. */
const FIELD_LIMIT = 16;

const FunctionSchema = v.pipe(
  v.function('must be a function'),
  v.check(
    (code) => !/Async|Generator/.test(code.constructor.name),
    'must finish at once, so it cannot be async or a generator',
  ),
);
const SystemNameSchema = v.exactOptional(v.picklist(SYSTEMS.map(({ name }) => name)));
const FIELD_NAMES = CORE_FIELDS.map(({ name }) => name);
const AccessSchema = v.exactOptional(
  v.array(
    v.picklist(
      FIELD_NAMES,
      ({ input, received }) =>
        `is not a field, such as "Cell.charge", but ${received}${didYouMean(String(input), FIELD_NAMES)}`,
    ),
  ),
);

const QuirkSchema = fields({
  ...TITLE,
  version: v.exactOptional(VersionSchema),
  dials: v.exactOptional(v.record(KeySchema, DialSchema)),
  // These may read the dials, so they are tried only once those are known to be sound.
  bends: v.exactOptional(v.unknown()),
  fields: v.exactOptional(
    v.pipe(
      v.record(
        KeySchema,
        fields({
          per: v.picklist(['cell', 'band']),
          initial: v.exactOptional(FiniteSchema),
          show: v.exactOptional(ShowSchema),
        }),
      ),
      v.maxEntries(FIELD_LIMIT, `must be at most ${FIELD_LIMIT}`),
    ),
  ),
  reads: AccessSchema,
  writes: AccessSchema,
  system: v.exactOptional(
    v.pipe(
      fields({ after: SystemNameSchema, before: SystemNameSchema, run: FunctionSchema }),
      v.check(({ after, before }) => !after !== !before, 'must name one system to run "after" or "before"'),
    ),
  ),
  onDeal: v.exactOptional(FunctionSchema),
  onMove: v.exactOptional(FunctionSchema),
  onNews: v.exactOptional(
    fields(Object.fromEntries(NEWS_KINDS.map((kind) => [kind, v.exactOptional(FunctionSchema)]))),
  ),
});

export function checkQuirk(quirk: Quirk, file: string): void {
  checked(QuirkSchema, quirk, file);
  const dials = dialsOf(quirk, STANDARD_RULES);
  const bends = v.pipe(
    lawsSchema((dial) => bendSchema(dial, dials)),
    // A dial may well stand at a value that changes nothing.
    v.check(
      (bent) => acts(quirk) || changesALaw(bent) || Boolean(quirk.dials && quirk.bends),
      'must change at least one law',
    ),
  );
  checked(v.object({ bends }), { bends: quirk.bends ?? {} }, file);
}

function changesALaw(bent: Partial<Laws> = {}): boolean {
  return Object.entries(bent).some(([name, value]) => value !== STANDARD_RULES[name as keyof Laws]);
}

const HOMEMADE_LIMIT = 16;

/** Only numbers and switches pass, so a link or a file never brings code. */
export const HomemadeQuirkSchema = fields({ ...TITLE, bends: BentLawsSchema });

export const HomemadeSchema: v.GenericSchema<unknown, readonly HomemadeQuirk[]> = v.pipe(
  v.array(HomemadeQuirkSchema),
  v.maxLength(HOMEMADE_LIMIT),
  v.check((quirks) => new Set(quirks.map(({ name }) => name)).size === quirks.length, 'has two of one name'),
);
