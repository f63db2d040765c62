import { drawAround, streamFrom } from '../../../components/random.ts';
import { cells, createWorld, type World } from '../../../components/world.ts';
import { derive } from '../../../systems/derive.ts';
import { EDITIONS } from '../editions/editions.ts';
import { placeQuirks } from '../quirks/installed.ts';
import { layBoard } from './board.ts';
import { markDealt } from './dealt.ts';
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
  else EDITIONS[setup.edition].deal(world);
  derive(world);
  markDealt(world);
  return world;
}
