import * as v from 'valibot';
import { BadInput, quoted } from '../../components/bad-input.ts';
import type { Placement } from '../../components/band-quirks.ts';
import { perBand } from '../../components/fixed-geometry.ts';
import { QUIRK_NAME } from '../../components/quirk.ts';
import { drawBelow, streamFrom } from '../../components/random.ts';
import { checked, fields } from '../input/checked.ts';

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

export const PlacementSchema = fields(
  Object.fromEntries(perBand((band) => [band, v.exactOptional(NameSchema)])),
) as v.GenericSchema<unknown, Placement>;

/** Deals on a stream of its own, so that a seed's weather is the same with any quirks or none. */
export function dealQuirks(seed: string, pool: readonly string[], count: number): Placement {
  const stream = streamFrom(`quirks of ${seed}`);
  const names = [...pool];
  const free = perBand((band) => band);
  const placement: Record<string, string> = {};
  for (let dealt = 0; dealt < count && names.length > 0; dealt++) {
    const [band] = free.splice(drawBelow(stream, free.length), 1);
    [placement[band]] = names.splice(drawBelow(stream, names.length), 1);
  }
  return placement;
}

/** Reads `none`, or `heavy@2,slick@5`: how flags and links spell a placement. */
export function placementFrom(text: string, source: string): Placement {
  const placement: Record<string, string> = {};
  if (text.trim().toLowerCase() === 'none') return placement;
  for (const item of text.split(',')) {
    const [, name, band] = /^\s*([^@\s]+)\s*@\s*([0-6])\s*$/.exec(item) ?? [];
    if (!band)
      throw new BadInput(`${source}: ${quoted(item)} must be a quirk and a band from 0 to 6, like heavy@2`);
    if (band in placement) throw new BadInput(`${source}: band ${band} has two quirks`);
    placement[band] = name;
  }
  return checked(PlacementSchema, placement, source);
}

export function spellPlacement(placement: Placement): string {
  const items = Object.entries(placement).map(([band, name]) => `${name}@${band}`);
  return items.join(',') || 'none';
}
