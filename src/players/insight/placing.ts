import { bend } from '../../../components/bend.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { bands, type World } from '../../../components/world.ts';

/** A fair band for a quirk, judged from what it bends. It is where a bot lays it, and where a player first sees it. */
export function bandFor(world: World, quirk: Quirk): number {
  const { laws, quirks } = world.Band;
  const { seamBand } = world.shape;
  const usual = laws[seamBand];
  const bent = bend(usual, quirk, world.rules);
  const enriches =
    bent.arcYield > usual.arcYield ||
    bent.weaveCost < usual.weaveCost ||
    bent.wovenCharge > usual.wovenCharge;
  // The band at the seam is woven furthest round, so whatever works on weave does most there.
  if (enriches || quirk.system) return seamBand;
  if (bent.erosion < usual.erosion) return 0;
  const middle = (seamBand - 1) / 2;
  const crowding = (band: number): number =>
    world.shape.bands * quirks[band].length + Math.abs(band - middle);
  return bands(world)
    .filter((band) => band !== seamBand)
    .toSorted((a, b) => crowding(a) - crowding(b))[0];
}
