import { bands, type World } from '../components/world.ts';

/** The `roof` is the band to weave in order to catch rain, and the `sky` is the bands whose rain ends up on it. */
export interface Catchment {
  readonly roof: number;
  readonly sky: readonly number[];
}

/**
 * Where weave catches most. Rain falls to the seam, unless a band in which it climbs dams it:
 * then it pools just outside the dam, and the seam gets only what forms inside.
 */
export function richestCatchment(world: World): Catchment {
  const { seamBand } = world.shape;
  const dams = bands(world).filter((band) => band > 0 && world.Band.laws[band].rainClimbs);
  const between = (first: number, last: number): number[] => bands(world).slice(first, last + 1);
  const catchment = (first: number, floor: number, last: number): Catchment => {
    // Weave that cannot pay is no roof, however much rain it would catch.
    const roof = between(first, floor).findLast((band) => world.Band.laws[band].arcYield > 0) ?? floor;
    return { roof, sky: between(first, roof < floor ? roof : last).filter((band) => band !== roof) };
  };
  const seam = catchment((dams.at(-1) ?? -1) + 1, seamBand, seamBand);
  if (dams.length === 0) return seam;
  const pool = catchment(0, dams[0] - 1, dams[0]);
  // Torrent from the bands inside the dam comes round to bite the pool, so the seam is worth more than its sky.
  return pool.sky.length > 1.5 * seam.sky.length ? pool : seam;
}
