import { removeEntity } from 'bitecs';
import { hasHelix } from '../components/chain.ts';
import { report } from '../components/news.ts';
import { lawsAt } from '../components/phases.ts';
import { Touch } from '../components/stores.ts';
import { cellsOf, stretchAt } from '../components/stretches.ts';
import { lids, type World } from '../components/world.ts';
import { castGaze, stir } from './gazes.ts';
import { spawn, spawnWatcher } from './spawn.ts';

export function openWatcher(world: World, cell: number): void {
  for (const lid of lids(world)) if (world.Lid.cell[lid] === cell) removeEntity(world, lid);
  spawnWatcher(world, cell);
  castGaze(world, cell);
  report(world, 'eye', cell);
}

export function shutWatcher(world: World, watcher: number): void {
  const cell = world.Watcher.cell[watcher];
  const left = lawsAt(world, cell).lidTicks;
  removeEntity(world, watcher);
  if (left > 0) spawn(world, 'Lid', { cell, left });
  stir(world, cell);
  report(world, 'blink', cell);
}

/** A shut eye counts down, unless it is frozen. A drop on it, or on its run, starts the count again. */
export function countLids(world: World): void {
  const { Cell, Lid } = world;
  const shut = lids(world);
  if (shut.length > 0 && world.rules.holdStopsCounts && hasHelix(world)) return;
  for (const lid of shut) {
    const cell = Lid.cell[lid];
    if (Cell.frozen[cell]) continue;
    const run = cellsOf(world, stretchAt(world, cell) ?? { first: cell, length: 1 });
    if (run.some((each) => Cell.touch[each] !== Touch.None)) Lid.left[lid] = lawsAt(world, cell).lidTicks;
    else if (Lid.left[lid] > 1) Lid.left[lid]--;
    else openWatcher(world, cell);
  }
}
