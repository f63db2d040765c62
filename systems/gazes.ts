import { cone } from '../components/gaze.ts';
import { beside, NOWHERE } from '../components/geometry.ts';
import { inward, outward } from '../components/topology.ts';
import { lens, type World, watchers } from '../components/world.ts';

/** Works out afresh what the watchers and the Lens freeze. */
export function castGazes(world: World): void {
  world.Cell.frozen.fill(0);
  world.Cell.glare.fill(0);
  for (const watcher of watchers(world)) castGaze(world, world.Watcher.cell[watcher]);
  const planted = world.Lens.cell[lens(world)];
  if (planted !== NOWHERE) castGaze(world, planted);
}

export function castGaze(world: World, origin: number): void {
  for (const cell of cone(world, origin)) world.Cell.frozen[cell] = 1;
  world.Cell.glare[inward(world, inward(world, origin))] = 1;
}

/** Ends the stillness of every cell that has `cell` in its 3×3 neighbourhood. */
export function stir(world: World, cell: number): void {
  stirRow(world, outward(world, cell));
  stirRow(world, cell);
  stirRow(world, inward(world, cell));
}

function stirRow(world: World, middle: number): void {
  const { still } = world.Cell;
  still[beside(world, middle, -1)] = 0;
  still[middle] = 0;
  still[beside(world, middle, 1)] = 0;
}
