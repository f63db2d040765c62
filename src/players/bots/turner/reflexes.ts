import { bestChain, hasHelix } from '../../../../components/chain.ts';
import { cone } from '../../../../components/gaze.ts';
import { ALIGNMENTS, bandOf, beside, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { queuedTurns } from '../../../../components/turns.ts';
import { lens, type World } from '../../../../components/world.ts';
import { lifeOf, springsOf } from '../../insight/countdowns.ts';
import type { Gesture } from './gesture.ts';
import { type Joint, perchOf } from './joints.ts';
import { SOAK_TICKS } from './reckoning.ts';
import type { Style } from './style.ts';
import { ticksToBoil } from './targets.ts';
import { isVortex } from './voices.ts';

// The moves that must be made on the very tick, whether or not a band is turning.

/** A storm is parked when it has this many ticks left. Until then it trebles the pay of its voice. */
const LAST_TICKS = 2;

/** `readyAt` is the tick by which the rest of the helix could be ready for its storm. */
export function reflexOf(
  world: World,
  style: Style,
  joint: Joint | undefined,
  readyAt: number,
): Gesture | undefined {
  if (world.Tunnel.held > 0) return damming(world, style);
  if (!joint || world.Cell.frozen[joint.cell]) return undefined;
  return isVortex(world, joint.cell) ? parking(world, style, joint) : catching(world, style, joint, readyAt);
}

function parking(world: World, style: Style, joint: Joint): Gesture | undefined {
  const perch = perchOf(world, joint);
  const may = !style.without.includes('lens') && world.Tunnel.thread >= lawsAt(world, perch).lensCost;
  if (!may || lifeOf(world, joint.cell) > LAST_TICKS || hasHelix(world)) return undefined;
  return { moves: [['lens', ...placeOf(world, perch)]], why: 'keep the storm until the loop is ready' };
}

/** Woven round a drop, and unlike its voice, the fuse is a run of one that fills just before it would snap. */
function catching(world: World, style: Style, { cell, way }: Joint, readyAt: number): Gesture | undefined {
  const { Cell, Tunnel } = world;
  if (Cell.phase[cell] !== Phase.Rain || Cell.torrent[cell] || style.without.includes('weave'))
    return undefined;
  const { catchCost, lensCost, stormLength, fullCharge, vortexSpends } = lawsAt(world, cell);
  const filling = ticksToBoil(world, cell);
  const early = readyAt > Tunnel.tick + filling + fullCharge / stormLength / vortexSpends;
  if (Tunnel.thread < catchCost + (early ? lensCost : 0) || (early && style.without.includes('lens')))
    return undefined;
  const lasts = springsOf(world).some(({ cell: spring, startsIn, endsIn, fall }) => {
    const depth = fall.cells.indexOf(cell) + 1;
    const moves = queuedTurns(world).some(
      ([band]) => band >= bandOf(world, spring) && band <= bandOf(world, cell),
    );
    return startsIn === 0 && depth > 0 && endsIn + depth >= filling && !moves;
  });
  if (!lasts) return undefined;
  const unlike = (Cell.alignment[beside(world, cell, way)] + 1) % ALIGNMENTS;
  return {
    moves: [['weave', ...placeOf(world, cell), unlike]],
    why: 'catch the drop, and let the fall make a storm of it',
  };
}

/** A helix that holds cannot dodge, so a torrent on it is dammed with the Lens, or its spring is woven over. */
function damming(world: World, style: Style): Gesture | undefined {
  const { Tunnel, rules } = world;
  for (const { cell, startsIn, endsIn, fall, effect } of springsOf(world)) {
    if (startsIn > 0 || effect !== 'bites') continue;
    const soaking = Math.min(endsIn + fall.rain, rules.holdTicks - Tunnel.held) + world.Cell.soaked[fall.end];
    const harms = fall.lands === 'storm' || (rules.tearDrops > 0 && soaking >= SOAK_TICKS);
    const helix = harms ? (bestChain(world)?.cells ?? []) : [];
    if (!helix.includes(fall.end)) continue;
    const { lensCost, weaveCost } = lawsAt(world, cell);
    const dam = [cell, ...fall.cells]
      .flatMap((each) => [each, beside(world, each, 1), beside(world, each, -1)])
      .findLast((each) => !cone(world, each).some((seen) => helix.includes(seen)));
    const why = 'stop a torrent';
    const isFree = world.Lens.cell[lens(world)] === NOWHERE && !style.without.includes('lens');
    if (dam !== undefined && isFree && Tunnel.thread >= lensCost)
      return { moves: [['lens', ...placeOf(world, dam)]], why };
    if (!style.without.includes('weave') && Tunnel.thread >= weaveCost)
      return { moves: [['weave', ...placeOf(world, cell), 0]], why };
  }
}
