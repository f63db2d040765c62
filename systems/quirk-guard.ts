import { quirksOf } from '../components/band-quirks.ts';
import type { Numbers } from '../components/field.ts';
import { type FieldInfo, fieldsIn, storeOf } from '../components/fields.ts';
import type { Quirk } from '../components/quirk.ts';
import { QuirkFault } from '../components/quirk-fault.ts';
import { brokenTie, strayValue } from '../components/soundness.ts';
import { Phase } from '../components/stores.ts';
import { bands, cells, type World } from '../components/world.ts';
import type { Perform, Step } from './system.ts';

/** Quirks whose steps are not checked. */
export const UNGUARDED = new Set<Quirk>();

/** Performs a quirk's step, and throws unless a save could still hold the world and a resume would play it the same. */
export function performGuarded(step: Step, quirk: Quirk, world: World, perform: Perform): void {
  const { tick } = world.Tunnel;
  const fields = fieldsIn(world);
  const tampering = watchFixtures(world, fields);
  perform(step, world);
  const fault = tampering() ?? strayValue(world, fields) ?? brokenTie(world);
  if (fault) throw new QuirkFault(quirk, tick, `it ${fault}`);
  dropUnsaved(world, fields);
}

/** Notes the parts of a world that no step may change. The function that it gives says which of them has been. */
function watchFixtures(world: World, fields: readonly FieldInfo[]): () => string | undefined {
  const { Band, Tunnel } = world;
  const { tick } = Tunnel;
  const parts = Object.entries(world);
  const arrays = fields.map((field) => storeOf(world, field)[field.key]);
  const [tags, laws] = [[...Band.quirks], [...Band.laws, ...Band.borderLaws]];
  const entities = [cells(world).slice(), bands(world).slice()];
  return () => {
    const part = parts.find(([key, value]) => world[key as keyof World] !== value);
    if (part) return `replaced world.${part[0]}`;
    if (Tunnel.tick !== tick) return 'changed Tunnel.tick, which only the clock may';
    const replaced = fields.find(
      (field, index) => field.per !== 'Tunnel' && storeOf(world, field)[field.key] !== arrays[index],
    );
    if (replaced) return `replaced ${replaced.name}, which is an array: write to its items`;
    if (!same(entities[0], cells(world)) || !same(entities[1], bands(world)))
      return 'changed the list that cells() or bands() gives: change a copy';
    // `addQuirk` and `removeQuirk` work both out afresh, from the tags.
    const inStep = same(tags, Band.quirks)
      ? same(laws, [...Band.laws, ...Band.borderLaws])
      : bands(world).every((band) => same(quirksOf(world, band), Object(Band.quirks[band])));
    return inStep ? undefined : 'wrote to Band.laws or Band.quirks, which only bends and tags may change';
  };
}

function same(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Resets the items that a save leaves out, so that a resume does not differ in them. */
function dropUnsaved(world: World, fields: readonly FieldInfo[]): void {
  const { phase, alignment, torrent } = world.Cell;
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Weave) alignment[cell] = 0;
    if (phase[cell] !== Phase.Rain) torrent[cell] = 0;
  }
  for (const field of fields.filter(({ per }) => per === 'Cell'))
    (storeOf(world, field)[field.key] as Numbers).fill(field.initial as number, 0, world.shape.firstCell);
}
