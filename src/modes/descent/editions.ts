import type { Edition } from '../../engine/editions/editions.ts';
import type { DescentEdition } from './edition.ts';
import { SECOND_DESCENT } from './second.ts';
import { THIRD_DESCENT } from './third.ts';

/** Classic has no Descent. */
const DESCENTS: Partial<Record<Edition, DescentEdition>> = { 2: SECOND_DESCENT, 3: THIRD_DESCENT };

export const DESCENT_EDITIONS = Object.keys(DESCENTS).map(Number) as Edition[];

/** The Descent of a setup's edition. */
export function descentOf({ edition }: { readonly edition: Edition }): DescentEdition {
  const descent = DESCENTS[edition];
  if (!descent) throw new Error(`Edition ${edition} has no Descent`);
  return descent;
}
