import { bands, type World } from '../components/world.ts';

/** The bands whose rain ends up on one band's cloth. */
export interface Catchment {
  readonly roof: number;
  readonly sky: readonly number[];
}

/**
 * Where cloth catches most. Rain falls to the seam, unless a band in which it climbs dams it:
 * then it pools just outside the dam, and the seam gets only what forms inside.
 */
export function richestCatchment(world: World): Catchment {
  const { seamBand } = world.shape;
  const dams = bands(world).filter((band) => band > 0 && world.Band.laws[band].rainClimbs);
  const between = (first: number, last: number): number[] => bands(world).slice(first, last + 1);
  const seam = { roof: seamBand, sky: between((dams.at(-1) ?? -1) + 1, seamBand - 1) };
  if (dams.length === 0) return seam;
  const pool = { roof: dams[0] - 1, sky: between(0, dams[0]).filter((band) => band !== dams[0] - 1) };
  // Torrent from the bands inside the dam comes round to bite the pool, so the seam is worth more than its sky.
  return pool.sky.length > 1.5 * seam.sky.length ? pool : seam;
}
