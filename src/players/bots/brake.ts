import { inertia } from '../../../components/momentum.ts';
import { bands, type World } from '../../../components/world.ts';
import type { PlayMove } from './bot.ts';

/** A shove is worth making once a band leads by this share of one. It is over a half, so that it never overshoots. */
const WORTH_A_SHOVE = 0.56;

/** The spin that friction is bringing the gripping bands to. */
function commonSpin(world: World): number {
  let momentum = 0;
  let total = 0;
  for (const band of bands(world)) {
    if (!world.Band.laws[band].grips) continue;
    momentum += inertia(world, band) * world.Band.spin[band];
    total += inertia(world, band);
  }
  return total > 0 ? momentum / total : 0;
}

/** How much faster a band spins than the pace that the rest are settling to. */
function lead(world: World, band: number): number {
  return world.Band.spin[band] - commonSpin(world);
}

/** Shoves back the band that has run furthest from the rest, if a shove would help. */
export function brake(world: World, playMove: PlayMove): void {
  const leads = bands(world).map((band) => Math.abs(lead(world, band)));
  const band = leads.indexOf(Math.max(...leads));
  const worth = leads[band] > WORTH_A_SHOVE * world.Band.laws[band].shoveSpin;
  if (worth) playMove(['shove', band, lead(world, band) > 0 ? -1 : 1]);
}
