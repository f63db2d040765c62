import { innerBand, outerBand } from './geometry.ts';
import type { World } from './world.ts';

export function inertia(world: World, band: number): number {
  const { emptyInertia, weight } = world.Band.laws[band];
  return (emptyInertia + world.Band.matter[band]) * weight;
}

/** The total angular momentum, which only shoves and vortices change. */
export function momentum(world: World): number {
  let total = 0;
  for (let band = 0; band < world.shape.bands; band++) total += inertia(world, band) * world.Band.spin[band];
  return total;
}

/** How fast the next band in slides past this one. */
export function slip(world: World, band: number): number {
  return world.Band.spin[innerBand(world, band)] - world.Band.spin[band];
}

/** The larger slip of a band's two borders. */
export function shear(world: World, band: number): number {
  return Math.max(Math.abs(slip(world, band)), Math.abs(slip(world, outerBand(world, band))));
}
