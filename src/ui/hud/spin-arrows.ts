import { clamp } from '../../../assets-gen/curves.ts';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { perBand } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';

/** For each band, the fifths of a shove by which it outruns the middling band. Clockwise is positive. */
export function arrowsOf(world: World): number[] {
  const spins = perBand(world, (band) => world.Band.spin[band]);
  const middling = spins.toSorted((a, b) => a - b)[spins.length >> 1];
  const fifth = world.rules.shoveSpin / SHOVE_STEPS;
  return spins.map((spin) => clamp(Math.round((spin - middling) / fifth), -SHOVE_STEPS, SHOVE_STEPS) || 0);
}
