// The player's best Descents: one for the second edition, and one for each light in the third.

import type { Setup } from '../../engine/setup/setup.ts';
import { descentOf } from '../../modes/descent/editions.ts';
import type { Light } from '../../modes/descent/third.ts';
import type { Depth } from './merge.ts';
import { deepest, deepestByLight } from './progress.ts';

export function addDepth({ descent }: Setup, depth: Depth): void {
  if (descent?.light) deepestByLight.add({ [descent.light]: depth });
  else deepest.add(depth);
}

/** The best in this light, or with none in the second edition. It is '' if no tunnel has been cleared. */
export function spellBest(light?: Light): string {
  const best = light ? deepestByLight.value[light] : deepest.value;
  const { length } = descentOf({ edition: light ? 3 : 2 }).shapes;
  if (!best?.cleared) return '';
  return `Best: ${best.cleared < length ? `${best.cleared} of ${length}` : `${best.ticks} ticks`}`;
}
