import { drawAround, streamFrom } from '../../components/random.ts';
import { cells, createWorld, type World } from '../../components/world.ts';
import { derive } from '../../systems/derive.ts';
import { placeQuirks } from '../quirks/installed.ts';
import { markDealt } from '../snapshot/snapshot.ts';
import { layBoard } from './board.ts';
import { dealOpening } from './opening.ts';
import { dealQuirks } from './pool.ts';
import type { Setup } from './setup.ts';

/** The world at tick 0. */
export function genesis(setup: Setup): World {
  const { seed, shape, rules, pool, quirks, board } = setup;
  const world = createWorld(setup);
  placeQuirks(world, quirks ?? dealQuirks(seed, pool, rules.quirkCount, shape));
  world.Tunnel.random = streamFrom(seed).random;
  for (const cell of cells(world))
    world.Cell.wetness[cell] = 1 + drawAround(world.Tunnel, rules.wetnessSpread);
  if (board) layBoard(world, board);
  else dealOpening(world);
  derive(world);
  markDealt(world);
  return world;
}
