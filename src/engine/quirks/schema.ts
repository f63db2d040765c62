import * as v from 'valibot';
import { applied } from '../../../components/bend.ts';
import type { Dial } from '../../../components/dial.ts';
import { CORE_FIELDS } from '../../../components/fields.ts';
import { NEWS_KINDS } from '../../../components/news.ts';
import { acts, type HomemadeQuirk, QUIRK_NAME, type Quirk } from '../../../components/quirk.ts';
import { LAW_DIALS, type Laws, STANDARD_RULES } from '../../../components/ruleset.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { fields } from '../input/checked.ts';
import { schemaOf } from '../input/rules.ts';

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
function bendSchema(dial: Dial): v.GenericSchema {
  const tryOut = v.rawTransform<unknown, unknown>(({ dataset: { value }, addIssue }) =>
    applied(value, dial.standard, (message) => addIssue({ message })),
  );
  return v.pipe(v.unknown(), tryOut, schemaOf(dial));
}

/** Where the browser cannot tell what is one character, any short text passes. */
function isOneCharacter(text: string): boolean {
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].length === 1 : /^.{1,16}$/su.test(text);
}

const TITLE = {
  name: v.pipe(v.string(), v.regex(QUIRK_NAME, 'must be up to 24 lower-case letters, digits and dashes')),
  law: v.pipe(v.string(), v.regex(/^.{1,120}$/u, 'must be one line of up to 120 characters')),
  glyph: v.pipe(v.string(), v.check(isOneCharacter, 'must be one character')),
};

const FunctionSchema = v.function('must be a function');
const SystemNameSchema = v.exactOptional(v.picklist(SYSTEMS.map(({ name }) => name)));
const AccessSchema = v.exactOptional(
  v.array(
    v.picklist(
      CORE_FIELDS.map(({ name }) => name),
      'is not a field, such as "Cell.charge"',
    ),
  ),
);

export const QuirkSchema = v.pipe(
  fields({
    ...TITLE,
    bends: v.exactOptional(lawsSchema(bendSchema)),
    fields: v.exactOptional(
      v.record(
        v.pipe(v.string(), v.regex(/^[a-z]\w{0,23}$/, 'must be up to 24 letters and digits')),
        fields({
          per: v.picklist(['cell', 'band']),
          initial: v.exactOptional(v.pipe(v.number(), v.finite())),
        }),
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
    onMove: v.exactOptional(FunctionSchema),
    onNews: v.exactOptional(
      fields(Object.fromEntries(NEWS_KINDS.map((kind) => [kind, v.exactOptional(FunctionSchema)]))),
    ),
  }),
  v.forward(
    v.check((quirk) => acts(quirk as Quirk) || changesALaw(quirk.bends), 'must change at least one law'),
    ['bends'],
  ),
);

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
