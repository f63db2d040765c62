import * as v from 'valibot';

const SEED_LIMIT = 200;

/** Normalises a seed, so that the same words give the same world however they were typed or pasted. */
function spell(text: string): string {
  // Lower-casing can undo Unicode normalisation and the reverse, so normalise both before and after it.
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .normalize('NFKC')
    .toLowerCase()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Any text is a seed, and so is a number in a JSON file. */
export const SeedSchema: v.GenericSchema<unknown, string> = v.pipe(
  v.union([v.string(), v.number()], 'must be text'),
  v.check(
    (seed) => typeof seed === 'string' || Math.abs(seed) <= Number.MAX_SAFE_INTEGER,
    'is too large a number to be read exactly, so put it in quotes',
  ),
  v.transform((text) => spell(String(text))),
  v.nonEmpty('is empty'),
  v.maxLength(SEED_LIMIT, `is longer than ${SEED_LIMIT} characters`),
  v.check((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'has a character that cannot be typed'),
);
