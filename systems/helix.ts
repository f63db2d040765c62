import { chainsThrough, isHelix } from '../components/chain.ts';
import { inwardLink, LINK_FIELDS, Link } from '../components/links.ts';
import { cells, type World } from '../components/world.ts';
import type { System } from './system.ts';

/** The win: a chain that closes in one lap and has a voice in every band, for `holdTicks` in a row. */
export const helix: System = {
  name: 'helix',
  reads: [...LINK_FIELDS, 'Cell.charge', 'Tunnel.held'],
  writes: ['Tunnel.held', 'Tunnel.outcome'],
  run(world: World): void {
    const { Tunnel } = world;
    // No vortex is checked for: the torsion already stops weave alone from closing.
    const seam = cells(world).slice(-world.shape.columns);
    const crossings = seam.filter((cell) => inwardLink(world, cell) === Link.Conductive);
    const holds = chainsThrough(world, crossings).some((chain) => isHelix(world, chain));
    Tunnel.held = holds ? Tunnel.held + 1 : 0;
    if (Tunnel.held >= world.rules.holdTicks) Tunnel.outcome = 'octave';
  },
};
