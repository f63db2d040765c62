import { beside } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { Phase } from '../../../../components/stores.ts';
import { vortices, type World } from '../../../../components/world.ts';
import { lifeOf, springsOf } from '../../insight/countdowns.ts';
import { isNear, isWeave, type Landmarks, type Voice, voiceFrom } from './voices.ts';

/** Where the helix is to pass through a vortex. */
export interface Joint {
  /** A vortex, or a cell that is to be woven alone and filled until it is one. */
  readonly cell: number;
  /** The side of it on which its own band's voice lies: 1 for clockwise. */
  readonly way: number;
  /** The band whose voice ends on it from the other side: 1 for the inner, and -1 for the outer. */
  readonly partner: number;
}

export function isVortex(world: World, cell: number): boolean {
  return world.Cell.phase[cell] === Phase.Vortex;
}

/** The ticks awake that the joint's storm has in it, or will have once a lone cell has boiled. */
export function lifeAt(world: World, cell: number): number {
  const { fullCharge, stormLength, vortexSpends } = lawsAt(world, cell);
  return isVortex(world, cell) ? lifeOf(world, cell) : fullCharge / stormLength / vortexSpends;
}

/** The ticks of a storm's life that the rest of the hold will use. */
export function lifeForHold({ rules, Tunnel }: World): number {
  return rules.holdStopsCounts ? 0 : rules.holdTicks - Tunnel.held;
}

/** The cell of the watcher that keeps the joint's vortex asleep, if there is one. */
export function keeperOf(world: World, marks: Landmarks, { cell }: Joint): number | undefined {
  return isVortex(world, cell) ? marks.watchers.find((watcher) => isNear(world, watcher, cell)) : undefined;
}

/** The voice beside a joint, unless the joint can no longer be had. */
export function voiceAt(world: World, marks: Landmarks, joint: Joint): Voice | undefined {
  const { cell, way } = joint;
  const usable = isVortex(world, cell)
    ? lifeOf(world, cell) > lifeForHold(world)
    : !isWeave(world, beside(world, cell, 1)) &&
      !isWeave(world, beside(world, cell, -1)) &&
      !marks.watchers.some((watcher) => isNear(world, watcher, cell));
  return usable ? voiceFrom(world, marks, beside(world, cell, way), way, cell) : undefined;
}

/** Every vortex, and the cells just clear of each end of `voices`; or, for one who may not turn, the cells under a fall. */
export function jointsIn(world: World, voices: readonly Voice[], mayTurn: boolean): Joint[] {
  const eitherWay = (cell: number) => [1, -1].map((way) => ({ cell, way }));
  const pastEnd = (end: number, way: number) => ({
    cell: beside(world, end, isWeave(world, end) ? -2 * way : -way),
    way,
  });
  const unmade = mayTurn
    ? voices.flatMap(({ cells, first }) => [pastEnd(first, 1), pastEnd(cells[cells.length - 1], -1)])
    : springsOf(world)
        .filter(({ endsIn }) => endsIn > 2 * world.rules.holdTicks)
        .flatMap(({ fall }) => fall.cells.slice(0, fall.rain).flatMap(eitherWay));
  return [...vortices(world).flatMap((vortex) => eitherWay(world.Vortex.cell[vortex])), ...unmade].flatMap(
    (site) => [1, -1].map((partner) => ({ ...site, partner })),
  );
}
