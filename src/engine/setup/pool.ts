import * as v from 'valibot';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { type Laid, laidIn, type Placement, placed } from '../../../components/band-quirks.ts';
import { perBand, STANDARD_SHAPE } from '../../../components/geometry.ts';
import { QUIRK_NAME } from '../../../components/quirk.ts';
import { drawBelow, streamFrom } from '../../../components/random.ts';
import { checked, fields } from '../input/checked.ts';
import { installedQuirks } from '../quirks/installed.ts';
import type { Frame } from './frame.ts';

/** What a seed deals from when no pool is named. It never grows, or old links would open other worlds. */
export const FOUNDING_POOL: readonly string[] = [
  'brittle',
  'dark',
  'devout',
  'heavy',
  'inverted',
  'retrograde',
  'slick',
];

const NameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.regex(QUIRK_NAME, 'is not a quirk’s name'),
);

/** A pool is a set, so its order never changes a world. */
export const PoolSchema: v.GenericSchema<unknown, readonly string[]> = v.pipe(
  v.array(NameSchema),
  v.maxLength(200),
  v.transform((names) => [...new Set(names)].sort()),
);

type Sized = Pick<Frame, 'shape'>;

export function placementSchema(frame: Sized): v.GenericSchema<unknown, Placement> {
  const names = v.lazy((input) => (Array.isArray(input) ? PoolSchema : NameSchema));
  return v.pipe(
    fields(Object.fromEntries(perBand(frame, (band) => [band, v.exactOptional(names)]))),
    v.transform((placement) => placed(laidIn(placement as Placement))),
  );
}

/** Reads `all`, `none` or `heavy,slick`: how flags and links spell a pool. */
export function poolFrom(text: string, source: string): readonly string[] {
  const word = text.trim().toLowerCase();
  if (word === 'none') return [];
  const names = word === 'all' ? installedQuirks().map(({ name }) => name) : text.split(',').filter(Boolean);
  return checked(PoolSchema, names, source);
}

/** Deals on a stream of its own, so that a seed's weather is the same with any quirks or none. */
export function dealQuirks(
  seed: string,
  pool: readonly string[],
  count: number,
  shape = STANDARD_SHAPE,
): Placement {
  const stream = streamFrom(`quirks of ${seed}`);
  const names = [...pool];
  const free = perBand({ shape }, (band) => band);
  const placement: Record<string, string> = {};
  for (let dealt = 0; dealt < count && names.length > 0 && free.length > 0; dealt++) {
    const [band] = free.splice(drawBelow(stream, free.length), 1);
    [placement[band]] = names.splice(drawBelow(stream, names.length), 1);
  }
  return placement;
}

/** Reads `none`, or `heavy@2,slick@5`: how flags and links spell a placement. */
export function placementFrom(text: string, source: string, shape = STANDARD_SHAPE): Placement {
  if (text.trim().toLowerCase() === 'none') return {};
  const laid = text.split(',').map((item): Laid => {
    const [, name, band] = /^\s*([^@\s]+)\s*@\s*(\d+)\s*$/.exec(item) ?? [];
    if (Number(band) < shape.bands) return [Number(band), name];
    throw new BadInput(
      `${source}: ${quoted(item)} must be a quirk and a band from 0 to ${shape.bands - 1}, like heavy@2`,
    );
  });
  return checked(placementSchema({ shape }), placed(laid), source);
}

export function spellPlacement(placement: Placement): string {
  const items = laidIn(placement).map(([band, name]) => `${name}@${band}`);
  return items.join(',') || 'none';
}
