import { addComponent, hasComponent, removeComponent } from 'bitecs';
import { installedQuirks, quirkNamed } from '../src/quirks/installed.ts';
import { innerBand } from './fixed-geometry.ts';
import { bend, type Quirk } from './quirk.ts';
import { bands, type World } from './world.ts';

/** Which band has which quirk, by name: `{ "2": "heavy" }`. */
export type Placement = Readonly<Record<string, string>>;

/** Tags the bands with their quirks, and works out the laws that the tags bend. */
export function layQuirks(world: World, placement: Placement): void {
  for (const band of bands(world)) {
    const old = quirkOf(world, band);
    if (old) removeComponent(world, band, old);
    if (band in placement) addComponent(world, band, quirkNamed(placement[band]));
  }
  const { laws, borderLaws } = world.Band;
  for (const band of bands(world)) {
    laws[band] = bend(world.rules, quirkOf(world, band));
    borderLaws[band] = bend(laws[band], quirkOf(world, innerBand(band)));
  }
}

export function quirkOf(world: World, band: number): Quirk | undefined {
  return installedQuirks().find((quirk) => hasComponent(world, band, quirk));
}

export function placementOf(world: World): Placement {
  const placement: Record<string, string> = {};
  for (const band of bands(world)) {
    const quirk = quirkOf(world, band);
    if (quirk) placement[band] = quirk.name;
  }
  return placement;
}
