import { type Placement, placementOf } from '../../../components/band-quirks.ts';
import { CORE_FIELDS } from '../../../components/fields.ts';
import { valuesOf } from '../../../components/values.ts';
import type { World } from '../../../components/world.ts';

const TAGS = 'quirks';

/** Records the quirks and `dealt` fields as genesis made them. Snapshots leave out whatever still has these values. */
export function markDealt(world: World): void {
  world.dealt.set(TAGS, JSON.stringify(placementOf(world)));
  for (const field of CORE_FIELDS) {
    if (field.role === 'dealt') world.dealt.set(field.name, JSON.stringify(valuesOf(world, field)));
  }
}

export function dealtQuirks(world: World): Placement {
  return JSON.parse(world.dealt.get(TAGS) ?? '{}');
}
