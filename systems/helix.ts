import { hasHelix } from '../components/chain.ts';
import { LINK_FIELDS } from '../components/links.ts';
import type { World } from '../components/world.ts';
import type { System } from './system.ts';

/** The win: a chain that closes in one lap and has a voice in every band, for `holdTicks` in a row. */
export const helix: System = {
  name: 'helix',
  reads: [...LINK_FIELDS, 'Cell.charge', 'Tunnel.held'],
  writes: ['Tunnel.held', 'Tunnel.outcome'],
  run(world: World): void {
    const { Tunnel } = world;
    Tunnel.held = hasHelix(world) ? Tunnel.held + 1 : 0;
    if (Tunnel.held >= world.rules.holdTicks) Tunnel.outcome = 'octave';
  },
};
