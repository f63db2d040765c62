import { bandOf, beside, innerBand, NOWHERE, outerBand } from '../../../../components/geometry.ts';
import { slip } from '../../../../components/momentum.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { lens, type World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import { copyInto } from '../../../engine/snapshot/copy.ts';
import type { PlayMove } from '../bot.ts';
import { mend, row } from '../handwork.ts';
import type { Design } from './design.ts';
import { CLEARANCE, type Stair } from './stair.ts';

/** Ticks that a rehearsal allows for the helix to close, before its hold begins. */
export const GRACE_TICKS = 3;

/** Columns that the storm will have moved past a neighbouring band by the next tick. */
function nextStep(world: World, outer: number): number {
  const { position } = world.Band;
  const apart = position[outer] - position[innerBand(world, outer)];
  return Math.round(apart - slip(world, outer)) - Math.round(apart);
}

/** One tick's work of the ending: frees the storm, and keeps cloth above, below and beside it as it runs. */
export function joinUp(world: World, hands: PlayMove, { alignments }: Design, { cradle, way }: Stair): void {
  if (world.Lens.cell[lens(world)] !== NOWHERE) hands(['lens']);
  const joint = bandOf(world, cradle);
  const reach = (end: number, toward: number, length: number): void => {
    mend(world, hands, { cells: row(world, end, length, toward), alignment: alignments[bandOf(world, end)] });
  };
  reach(
    beside(world, outward(world, cradle), -nextStep(world, outerBand(world, joint))),
    -way,
    CLEARANCE + 1,
  );
  reach(beside(world, inward(world, cradle), nextStep(world, joint)), -way, CLEARANCE + 1);
  if (world.rules.voices) reach(beside(world, cradle, way), way, CLEARANCE);
}

/** Whether joining up now would win, found by doing it on `spare`. */
export function rehearse(world: World, spare: World, design: Design, stair: Stair): boolean {
  const { Tunnel } = copyInto(spare, world);
  const hands: PlayMove = (action) => act(spare, action) === null;
  for (let ticks = 0; Tunnel.outcome === 'playing' && ticks - Tunnel.held < GRACE_TICKS; ticks++) {
    joinUp(spare, hands, design, stair);
    tick(spare);
  }
  return Tunnel.outcome === 'octave';
}
