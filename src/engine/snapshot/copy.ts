import { quirksOf } from '../../../components/band-quirks.ts';
import type { Numbers } from '../../../components/field.ts';
import { fieldsIn, storeOf } from '../../../components/fields.ts';
import { createWorld, entitiesOf, type World } from '../../../components/world.ts';
import { layQuirks } from '../../../systems/quirk-laws.ts';
import { removeRiders, spawn } from '../../../systems/spawn.ts';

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
  removeRiders(copy);
  const twins = { Watcher: twinsOf(copy, world, 'Watcher'), Vortex: twinsOf(copy, world, 'Vortex') };
  for (const field of fieldsIn(world)) {
    const { key, per } = field;
    const [to, values] = [storeOf(copy, field), storeOf(world, field)[key] as Numbers];
    if (per === 'Tunnel') to[key] = values;
    else if (per === 'Watcher' || per === 'Vortex') {
      for (const [rider, twin] of twins[per]) (to[key] as Numbers)[twin] = values[rider];
    } else if (!Array.isArray(values)) (to[key] as Numbers).set(values);
  }
  copy.news.length = 0;
  return copy;
}

/** Spawns a copy of each watcher or vortex, and pairs the ids, which may differ between the two worlds. */
function twinsOf(copy: World, world: World, kind: 'Watcher' | 'Vortex'): [rider: number, twin: number][] {
  return entitiesOf(world, kind).map((rider) => [rider, spawn(copy, kind, world[kind].cell[rider])]);
}
