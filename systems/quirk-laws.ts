import { addComponent, removeComponent } from 'bitecs';
import { quirksOf } from '../components/band-quirks.ts';
import { bend, lawsFrom } from '../components/bend.ts';
import { quirkStore } from '../components/fields.ts';
import { innerBand } from '../components/geometry.ts';
import type { Quirk } from '../components/quirk.ts';
import type { Laws } from '../components/ruleset.ts';
import { bands, type World } from '../components/world.ts';

/** Recomputes the bands' laws if a quirk's tag has been added or removed. Every tick and move starts with this. */
export function foldQuirks(world: World): void {
  const { quirks, laws, borderLaws } = world.Band;
  const bent = (usual: Laws, quirk: Quirk): Laws => bend(usual, quirk, world.rules);
  let changed = false;
  for (const band of bands(world)) {
    const tags = quirksOf(world, band);
    if (quirks[band]?.length === tags.length && tags.every((tag, index) => tag === quirks[band][index]))
      continue;
    laws[band] = tags.reduce(bent, lawsFrom(world.rules));
    quirks[band] = tags;
    for (const tag of tags) if (tag.fields) quirkStore(world, tag);
    changed = true;
  }
  if (!changed) return;
  for (const band of bands(world)) borderLaws[band] = quirks[innerBand(world, band)].reduce(bent, laws[band]);
}

/** Gives each band just these tags. */
export function layQuirks(world: World, quirksFor: (band: number) => readonly Quirk[]): void {
  for (const band of bands(world)) {
    const wanted = quirksFor(band);
    const carried = quirksOf(world, band);
    for (const quirk of carried) if (!wanted.includes(quirk)) removeComponent(world, band, quirk);
    for (const quirk of wanted) if (!carried.includes(quirk)) addComponent(world, band, quirk);
  }
  foldQuirks(world);
}

export function addQuirk(world: World, band: number, quirk: Quirk): void {
  addComponent(world, band, quirk);
  foldQuirks(world);
}

export function removeQuirk(world: World, band: number, quirk: Quirk): void {
  removeComponent(world, band, quirk);
  foldQuirks(world);
}
