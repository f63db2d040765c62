import { fallFrom } from '../../../../components/fall.ts';
import { bandOf, beside, NOWHERE } from '../../../../components/geometry.ts';
import { lens, vortices, type World } from '../../../../components/world.ts';
import type { Board } from './board.ts';
import { isNear, isVortex, isWeave, type Voice } from './voices.ts';

/** Where the helix is to pass through a storm. */
export interface Joint {
  /** A storm, or the fuse: a cell that is to be woven unlike its voice, and filled until it is one. */
  readonly cell: number;
  /** The side of it on which its own band's voice lies: 1 for clockwise. */
  readonly way: number;
  /** The band whose voice is to touch it too: 1 for the inner, and -1 for the outer. */
  readonly partner: number;
}

/** The band whose inward border the joint bridges. */
export function borderOf(world: World, { cell, partner }: Joint): number {
  return (bandOf(world, cell) + (partner > 0 ? 0 : world.shape.seamBand)) % world.shape.bands;
}

/** Where the Lens keeps its storm asleep, and leaves its voice free. */
export function perchOf(world: World, { cell, way }: Joint): number {
  return beside(world, cell, -way);
}

export function isParked(world: World, joint: Joint): boolean {
  return isVortex(world, joint.cell) && world.Lens.cell[lens(world)] === perchOf(world, joint);
}

/** Whether it has a storm, or one could be made there. */
export function isUsable({ world, eyes }: Board, { cell, way }: Joint): boolean {
  const { alignment } = world.Cell;
  if (isVortex(world, cell)) return true;
  const inside = beside(world, cell, way);
  const joined = isWeave(world, cell) && isWeave(world, inside) && alignment[cell] === alignment[inside];
  return (
    !joined && !isWeave(world, beside(world, cell, -way)) && !eyes.some((eye) => isNear(world, eye, cell))
  );
}

/** Every storm, and the cell past each end of `voices`; or, for one who may not turn, the cells under a fall. */
export function jointsIn(board: Board, voices: readonly Voice[]): Joint[] {
  const { world, style, springs } = board;
  const eitherWay = (cell: number) => [1, -1].map((way) => ({ cell, way }));
  const fuses = style.without.includes('turn')
    ? springs
        .map(({ cell }) => fallFrom(world, cell))
        .flatMap(({ cells, rain }) => cells.slice(0, rain).flatMap(eitherWay))
    : voices.flatMap(({ first, length }) => [
        { cell: beside(world, first, -1), way: 1 },
        { cell: beside(world, first, length), way: -1 },
      ]);
  return (
    [...vortices(world).flatMap((vortex) => eitherWay(world.Vortex.cell[vortex])), ...fuses]
      // A voice over a fuse would keep the rain off it.
      .flatMap((site) =>
        (isVortex(world, site.cell) ? [1, -1] : [1]).map((partner) => ({ ...site, partner })),
      )
      .filter((joint) => isUsable(board, joint))
  );
}

/** The cell that a fall must reach before the joint has a waking storm: its fuse, or the eye that keeps it asleep. */
export function triggerOf({ world, eyes }: Board, { cell }: Joint): number {
  return isVortex(world, cell) ? (eyes.find((eye) => isNear(world, eye, cell)) ?? NOWHERE) : cell;
}
