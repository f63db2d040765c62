import type { World } from '../components/world.ts';
import { SYSTEMS } from './order.ts';
import type { System } from './system.ts';

/** Moves a world on by one tick, unless its game is over. */
export function tick(world: World, systems: readonly System[] = SYSTEMS): void {
  if (world.Tunnel.outcome !== 'playing') return;
  world.news.length = 0;
  for (const system of systems) system.run(world);
  world.Tunnel.tick++;
}
