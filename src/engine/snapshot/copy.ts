import { quirksOf } from '../../../components/band-quirks.ts';
import type { Numbers } from '../../../components/field.ts';
import { fieldsIn, storeOf } from '../../../components/fields.ts';
import { TRANSIENTS, type Transient } from '../../../components/stores.ts';
import { createWorld, entitiesOf, type World } from '../../../components/world.ts';
import { layQuirks } from '../../../systems/quirk-laws.ts';
import { removeTransients, spawn } from '../../../systems/spawn.ts';

/** A world to try moves on. Making one is slow next to a tick, so keep it and refill it with `copyInto`. */
export function copyOf(world: World): World {
  const copy = createWorld(world);
  for (const [name, value] of world.dealt) copy.dealt.set(name, value);
  return copyInto(copy, world);
}

/** Overwrites an earlier copy of `world` with its current state. */
export function copyInto(copy: World, world: World): World {
  for (const quirk of copy.quirkStores.keys())
    if (!world.quirkStores.has(quirk)) copy.quirkStores.delete(quirk);
  layQuirks(copy, (band) => quirksOf(world, band));
  removeTransients(copy);
  const twins = new Map<string, Twins>(TRANSIENTS.map((kind) => [kind, twinsOf(copy, world, kind)]));
  for (const field of fieldsIn(world)) {
    const { key, per } = field;
    const [to, values] = [storeOf(copy, field), storeOf(world, field)[key] as Numbers];
    const pairs = twins.get(per);
    if (per === 'Tunnel') to[key] = values;
    else if (pairs) for (const [entity, twin] of pairs) (to[key] as Numbers)[twin] = values[entity];
    else if (!Array.isArray(values)) (to[key] as Numbers).set(values);
  }
  copy.news.length = 0;
  return copy;
}

type Twins = [entity: number, twin: number][];

/** Spawns a twin for each entity of a kind, and pairs the ids, which may differ between the two worlds. */
function twinsOf(copy: World, world: World, kind: Transient): Twins {
  return entitiesOf(world, kind).map((entity) => [entity, spawn(copy, kind)]);
}
