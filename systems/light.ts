import type { World } from '../components/world.ts';

/** Ticks until the light fails: negative once it has, and Infinity where it never does. */
export function lightLeft({ rules, Tunnel }: World): number {
  return rules.nightfall === 0 ? Infinity : rules.nightfall + Tunnel.afterglow - Tunnel.tick;
}

/** 0 in full light, rising through the warning to 1 as the light fails. */
export function duskOf(world: World): number {
  return Math.max(0, Math.min(1, 1 - lightLeft(world) / world.rules.duskTicks));
}
