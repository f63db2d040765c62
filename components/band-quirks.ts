import { getEntityComponents, query } from 'bitecs';
import { byName } from './fields.ts';
import type { Quirk } from './quirk.ts';
import { bands, type World } from './world.ts';

/** Which band has which quirks, by name: `{ "2": "heavy", "5": ["dark", "slick"] }`. */
export type Placement = Readonly<Record<string, string | readonly string[]>>;

/** The tags on a band, in order of name, so that the order in which they were added never matters. */
export function quirksOf(world: World, band: number): Quirk[] {
  return getEntityComponents(world, band)
    .filter((component): component is Quirk => 'glyph' in component)
    .sort(byName);
}

export function bandsWith(world: World, quirk: Quirk): number[] {
  return [...query(world, [world.Band, quirk])].sort((a, b) => a - b);
}

export function placementOf(world: World): Placement {
  return placed(
    bands(world).flatMap((band) => quirksOf(world, band).map(({ name }) => [band, name] as const)),
  );
}

export type Laid = readonly [band: number, name: string];

/** The canonical placement for some quirks: a single name as a string, and several as a sorted list. */
export function placed(laid: readonly Laid[]): Placement {
  const placement: Record<string, string | string[]> = {};
  for (const [band, name] of laid) {
    const names = [...new Set([placement[band] ?? [], name].flat())].sort();
    placement[band] = names.length > 1 ? names : name;
  }
  return placement;
}

export function laidIn(placement: Placement): Laid[] {
  return Object.entries(placement).flatMap(([band, names]) =>
    [names].flat().map((name): Laid => [Number(band), name]),
  );
}
