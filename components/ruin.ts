import { cellAt } from './geometry.ts';
import { countPhase } from './phases.ts';
import { Phase } from './stores.ts';
import { bands, cells, type World } from './world.ts';

/** Why a world is dissolving: it has too little weave, it is frozen over, or it can never again have a voice. */
export type Ruin = 'bare' | 'winter' | 'voiceless';

/** The number of frozen cells at which the world counts as frozen over: the "Zeno winter". */
export function winterCells({ shape }: World): number {
  return (2 * shape.cells) / 3;
}

export function ruinOf(world: World): Ruin | undefined {
  const { dissolutionWeave, hopelessEnds, voices } = world.rules;
  if (countPhase(world, Phase.Weave) < dissolutionWeave) return 'bare';
  if (!hopelessEnds || dissolutionWeave === 0) return undefined;
  let frozen = 0;
  for (const cell of cells(world)) frozen += world.Cell.frozen[cell];
  if (frozen >= winterCells(world)) return 'winter';
  return !voices || bands(world).some((band) => mayEarn(world, band)) ? undefined : 'voiceless';
}

/** Whether the thread in hand could make a row of weave long enough to count, once it was thawed and made alike. */
function mayEarn(world: World, band: number): boolean {
  const { arcLength, voiceLength, weaveCost } = world.Band.laws[band];
  const length = Math.min(arcLength, voiceLength, world.shape.columns);
  const hole = (column: number): number =>
    Number(world.Cell.phase[cellAt(world, band, column)] !== Phase.Weave);
  let holes = 0;
  for (let column = 0; column < world.shape.columns + length - 1; column++) {
    holes += hole(column) - (column >= length ? hole(column - length) : 0);
    if (column >= length - 1 && holes * weaveCost <= world.Tunnel.thread) return true;
  }
  return false;
}
