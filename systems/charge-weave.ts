import { cellAt } from '../components/geometry.ts';
import { Phase } from '../components/stores.ts';
import type { World } from '../components/world.ts';

export const CHARGING = {
  reads: ['Cell.phase', 'Cell.frozen', 'Cell.charge'],
  writes: ['Cell.charge'],
} as const;

/** Gives charge to all the weave of a band that no gaze holds. */
export function chargeWeave(world: World, band: number, gain: number): void {
  const { phase, frozen, charge } = world.Cell;
  const first = cellAt(world, band, 0);
  for (let cell = first; cell < first + world.shape.columns; cell++) {
    if (phase[cell] === Phase.Weave && !frozen[cell]) charge[cell] = Math.min(1, charge[cell] + gain);
  }
}
