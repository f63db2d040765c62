import { bandOf } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import type { World } from '../../../../components/world.ts';

/** What a cell is worth, in cells, if it catches a whole column's rain. Under one, so that no arc is abandoned for a better sky. */
const COLUMN_WORTH = 0.75;

/** What weave in `cell` would gain in rain that now gets away, less what it would lose to torrent. */
export function skyWorth(world: World, cell: number): number {
  const { phase, wetness } = world.Cell;
  const { seamBand } = world.shape;
  const band = bandOf(world, cell);
  let rain = 0;
  let above = outward(world, cell);
  // Band 0 is left out as a shelter: its weave is mostly wild, and the next torrent takes it.
  for (let up = band - 1; up >= 0 && (up === 0 || phase[above] !== Phase.Weave); up--) {
    rain += wetness[above];
    above = outward(world, above);
  }
  const sheltered = phase[above] === Phase.Weave;
  let caught = false;
  for (let below = cell; bandOf(world, below) < seamBand && !caught; ) {
    below = inward(world, below);
    caught = phase[below] === Phase.Weave;
  }
  const { rainCharge, torrentCharge } = lawsAt(world, cell);
  const bites = sheltered ? 0 : ((seamBand - band) * wetness[cell] * torrentCharge) / rainCharge;
  return (COLUMN_WORTH * Math.max(-seamBand, Math.min(seamBand, (caught ? 0 : rain) - bites))) / seamBand;
}
