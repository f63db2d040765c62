import { bandOf, beside } from '../../../../components/geometry.ts';
import { slip } from '../../../../components/momentum.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { stretches } from '../../../../components/stretches.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { bands, type World } from '../../../../components/world.ts';
import { payOf } from '../../../../systems/pay.ts';
import { type Guess, routeOf } from './route.ts';

// A rough guess at the ticks from a position to a win. It only ranks lines: the rules themselves say which one wins.

/** From a bare cell to a vortex. */
const RAISING_TICKS = 28;
/** Keeps a world with no income from looking endlessly far. */
const LEAST_INCOME = 0.2;
/** Thread a tick that each cell adds to the income, as the helix is built. */
const GROWTH = 0.04;
/** Torrent costs the weave as well as the charge. */
const TORRENT_WEIGHT = 2;
const TICKS_A_SLIP = 20;
const LONGEST = 10_000;

export function ticksToWin(world: World, guess: Guess): number {
  const { Tunnel } = world;
  const { price } = routeOf(world, guess);
  const { income, stored } = prospectsOf(world);
  const lacking = Math.max(0, price - Tunnel.thread - stored);
  // Income grows with what is built, so saving goes at a pace between today's and that at the end.
  const pace = income + LEAST_INCOME;
  const saving = lacking / Math.sqrt(pace * (pace + (GROWTH * lacking) / Math.max(1, world.rules.weaveCost)));
  const raising = ticksToVortex(world, guess.joint, saving);
  const unrest = bands(world).reduce((sum, band) => sum + Math.abs(slip(world, band)), 0);
  const dissolving = (RAISING_TICKS * Tunnel.dissolving) / 4;
  // The smaller terms keep a line from idling at one need while it waits on the other.
  const ticks =
    Math.max(saving, raising) +
    Math.min(saving, raising) / 2 +
    price / 20 +
    TICKS_A_SLIP * unrest +
    dissolving;
  return Math.min(LONGEST, ticks) - Math.min(Tunnel.thread, price + 20) / 20;
}

export function touching(world: World, cell: number): number[] {
  return [outward(world, cell), beside(world, cell, 1), inward(world, cell), beside(world, cell, -1)];
}

function ticksToVortex(world: World, joint: number, saving: number): number {
  const { phase, charge, frozen, glare } = world.Cell;
  if (phase[joint] === Phase.Vortex) {
    const needed = world.rules.holdTicks + 4 + (frozen[joint] ? 0 : saving);
    const life = charge[joint] / lawsAt(world, joint).vortexSpends;
    return life > needed ? 8 * (1 - charge[joint]) : RAISING_TICKS;
  }
  const crowding = touching(world, joint).filter((cell) => phase[cell] === Phase.Weave).length;
  if (phase[joint] !== Phase.Weave || crowding > 0) return RAISING_TICKS + 4 * crowding;
  return 3 + RAISING_TICKS * (1 - charge[joint]) * (glare[joint] ? 0.7 : 1);
}

/** Thread a tick from the rain that the arcs stand under, and thread that their charge will soon pay. */
function prospectsOf(world: World): { income: number; stored: number } {
  let [income, stored] = [0, 0];
  for (const band of bands(world)) {
    const { arcLength, arcCharge, arcDrain } = world.Band.laws[band];
    if (world.Band.matter[band] < arcLength) continue;
    for (const arc of stretches(world, band, 0)) {
      if (arc.length < arcLength) continue;
      const threadACharge = payOf(world, arc) / Math.max(0.01, arcDrain * arc.length);
      for (let step = 0; step < arc.length; step++) {
        const cell = beside(world, arc.first, step);
        income += threadACharge * rainOn(world, cell);
        stored += threadACharge * (world.Cell.charge[cell] - arcCharge + arcDrain);
      }
    }
  }
  return { income: Math.max(0, income), stored: stored / 2 };
}

/** Charge a tick from the haze outside a cell. What comes across the seam is torrent, and counts against it. */
function rainOn(world: World, cell: number): number {
  const { phase, wetness, frozen } = world.Cell;
  let [rain, sign] = [0, 1];
  for (let climbed = 1, above = cell; climbed < world.shape.bands; climbed++) {
    if (bandOf(world, above) === 0) sign = -TORRENT_WEIGHT;
    above = outward(world, above);
    if (phase[above] >= Phase.Weave || frozen[above]) break;
    rain += sign * wetness[above] * lawsAt(world, above).hazeGathers;
  }
  return rain;
}
